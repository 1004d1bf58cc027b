"""Export a model as an unlit, skinned and animated .glb."""

import io

import numpy as np
from PIL import Image

from . import atlas
from .clips import Clip, Pose
from .glb import INDICES, VERTICES, Glb, Json
from .mesh import Mesh, join, meshes, quad
from .model import OUTLINE, Model
from .rig import Rig
from .space import Array, Vec, affine, quaternion

UNLIT = "KHR_materials_unlit"
LINEAR, CLAMP = 9729, 33071
# Each frame's values, by node and property.
Tracks = dict[tuple[int, str], Array]


def export(model: Model) -> tuple[bytes, dict[str, bytes]]:
    """The .glb, and by number or name the PNG of each of the model's schemes and liveries."""
    glb, size, bones = Glb(), model.texture_size, list(model.rig.bones)
    glb.json |= {"extensionsUsed": [UNLIT], "scene": 0}
    roots = [_skeleton(glb, model)] if bones else []
    patches = atlas.lay_out(model.parts, size)
    texture, *repaints = map(_png, atlas.paint(model, patches))
    enamel = _material(glb, "enamel", _texture(glb, texture))

    nodes: dict[str, list[Mesh]] = {}
    for part, patch in zip(model.parts, patches, strict=True):
        nodes.setdefault(part.node, []).extend(meshes(part, patch, size, bones))
    for name, pieces in nodes.items():
        mesh, origin = join(pieces), np.asarray(model.origins.get(name, (0, 0, 0)))
        index = _mesh(glb, name, mesh._replace(positions=mesh.positions - origin), enamel)
        placing: Json = {"skin": 0} if bones else {"translation": _numbers(origin)}
        roots.append(glb.push("nodes", {"name": name, "mesh": index} | placing))
    for name, (half_x, half_z, paint) in model.quads.items():
        material = _material(glb, name.lower(), {"baseColorFactor": _linear(paint.lit)})
        roots.append(
            glb.push("nodes", {"name": name, "mesh": _mesh(glb, name, quad(half_x, half_z), material)})
        )

    for name, tracks in _animated(model).items():
        _animation(glb, name, (model.clips | model.morphs)[name], tracks)
    glb.push("scenes", {"nodes": roots})
    return glb.encode(), dict(zip([*map(str, model.schemes), *model.liveries], repaints, strict=True))


def _numbers(values: Vec) -> list[float]:
    return [round(float(value), 6) + 0.0 for value in values]


def _linear(colour: int) -> list[float]:
    return _numbers([*(((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in colour.to_bytes(3)), 1])


def _png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG", optimize=True)
    return png.getvalue()


def _texture(glb: Glb, png: bytes) -> Json:
    source = glb.push("images", {"bufferView": glb.view(png), "mimeType": "image/png"})
    sampler = glb.push("samplers", {"magFilter": LINEAR, "minFilter": LINEAR, "wrapS": CLAMP, "wrapT": CLAMP})
    return {"baseColorTexture": {"index": glb.push("textures", {"source": source, "sampler": sampler})}}


def _material(glb: Glb, name: str, colour: Json) -> int:
    surface = colour | {"metallicFactor": 0}
    return glb.push("materials", {"name": name, "pbrMetallicRoughness": surface, "extensions": {UNLIT: {}}})


def _mesh(glb: Glb, name: str, mesh: Mesh, material: int) -> int:
    attributes = {
        "POSITION": glb.accessor(mesh.positions, target=VERTICES, bounds=True),
        "NORMAL": glb.accessor(mesh.normals, target=VERTICES),
        "TEXCOORD_0": glb.accessor(mesh.uvs, target=VERTICES),
    }
    if mesh.weights.shape[1]:
        joints = np.argsort(-mesh.weights, kind="stable")[:, :4]
        weights = np.round(np.take_along_axis(mesh.weights, joints, 1) * 255)
        weights[:, 0] += 255 - weights.sum(1)
        attributes["JOINTS_0"] = glb.accessor(joints * (weights > 0), "uint8", VERTICES)
        attributes["WEIGHTS_0"] = glb.accessor(weights, "uint8", VERTICES, normalized=True)
    indices = glb.accessor(mesh.triangles.reshape(-1), "uint16", INDICES)
    primitive = {"attributes": attributes, "indices": indices, "material": material}
    return glb.push("meshes", {"name": name, "primitives": [primitive]})


def _skeleton(glb: Glb, model: Model) -> int:
    """The bones become the first nodes, standing in IDLE so that the model looks right unanimated."""
    bones, names = model.rig.bones, list(model.rig.bones)

    def adopt(parent: str, node: Json) -> None:
        index = glb.push("nodes", node)
        if parent:
            glb.json["nodes"][names.index(parent)].setdefault("children", []).append(index)

    for name, (offset, turn, scale) in model.rig.solve(model.clips["IDLE"].sample(0)).items():
        placing = {"translation": offset, "rotation": quaternion(turn), "scale": scale}
        adopt(bones[name].parent, {"name": name} | {key: _numbers(value) for key, value in placing.items()})
    if model.attach:
        bone, position = model.attach
        adopt(bone, {"name": "ATTACH", "translation": _numbers(np.asarray(position) - bones[bone].head)})
    binds = glb.accessor(np.array([affine(np.eye(3), -bone.head).T for bone in bones.values()]))
    glb.push("skins", {"joints": list(range(len(names))), "skeleton": 0, "inverseBindMatrices": binds})
    # Standing on the outline keeps the deck from swallowing the ink under the feet.
    return glb.push("nodes", {"name": "RIG", "children": [0], "translation": [0, OUTLINE, 0]})


def _animated(model: Model) -> dict[str, Tracks]:
    """Every animation's tracks. A morph shares no bone with another clip, so it can play over any."""
    clips = {name: _tracks(clip, model.rig) for name, clip in model.clips.items()}
    if not model.morphs:
        return clips
    taken = {bone for clip in model.clips.values() for bone in clip.sample(0.5) | _keyed(clip)}
    for name, morph in model.morphs.items():
        if shared := taken & _keyed(morph).keys():
            raise ValueError(f"{name} shares bones with another clip: {sorted(shared)}")
        if any(np.abs(values).max() > 1e-9 for values in morph.sample(1).values()):
            raise ValueError(f"{name} does not end in the bind pose")
        taken |= _keyed(morph).keys()
    # What one body clip moves, all must set, or it would stay where the last one left it.
    moved = [key for key in clips["IDLE"] if _varies(np.vstack([tracks[key] for tracks in clips.values()]))]
    clips = {name: {key: tracks[key] for key in moved} for name, tracks in clips.items()}
    for name, morph in model.morphs.items():
        clips[name] = {key: values for key, values in _tracks(morph, model.rig).items() if _varies(values)}
    return clips


def _keyed(clip: Clip) -> Pose:
    return {bone: values for key in clip.keys for bone, values in key.pose.items()}


def _varies(values: Array) -> bool:
    return bool(np.ptp(values, axis=0).max() >= 1e-5)


def _tracks(clip: Clip, rig: Rig) -> Tracks:
    frames = [rig.solve(clip.sample(at)) for at in clip.times()]
    tracks: Tracks = {}
    for node, bone in enumerate(rig.bones):
        offsets, turns, scales = (np.array(track) for track in zip(*(f[bone] for f in frames), strict=True))
        for path, values in {"translation": offsets, "rotation": _unbroken(turns), "scale": scales}.items():
            tracks[node, path] = values
    return tracks


def _animation(glb: Glb, name: str, clip: Clip, tracks: Tracks) -> None:
    times = clip.times()
    samplers: dict[tuple[int, int], int] = {}
    channels = []
    for (node, path), values in tracks.items():
        kept = slice(None) if _varies(values) else [0, -1]
        track = glb.accessor(times[kept] * clip.seconds, bounds=True), glb.accessor(values[kept])
        sampler = samplers.setdefault(track, len(samplers))
        channels.append({"sampler": sampler, "target": {"node": node, "path": path}})
    listed = [{"input": when, "output": what} for when, what in samplers]
    glb.push("animations", {"name": name, "channels": channels, "samplers": listed})


def _unbroken(turns: Array) -> Array:
    """Quaternions with signs chosen so that neighbours interpolate the short way round."""
    track = np.array([quaternion(turn) for turn in turns])
    for index in range(1, len(track)):
        if track[index] @ track[index - 1] < 0:
            track[index] *= -1
    return track
