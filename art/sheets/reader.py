"""Read one of our own .glb files back, and pose it."""

import io
import json
import struct
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from art.models.kit.glb import COMPONENTS, TYPES, Json
from art.models.kit.space import Array, affine, unit


class Triangles(NamedTuple):
    corners: Array
    uvs: Array


def _turn(quaternion: Array) -> Array:
    x, y, z, w = unit(quaternion)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + 2 * w * cross + 2 * cross @ cross)


class Exported:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        (length,) = struct.unpack_from("<I", data, 12)
        self.json: Json = json.loads(data[20 : 20 + length])
        self._data = data[28 + length :]
        self.clips: dict[str, Json] = {clip["name"]: clip for clip in self.json.get("animations", [])}
        self.meshes: list[str] = [node["name"] for node in self.json["nodes"] if "mesh" in node]
        self.texture = Image.open(io.BytesIO(self._view(self.json["images"][0]["bufferView"])))

    def _view(self, index: int) -> bytes:
        view = self.json["bufferViews"][index]
        return self._data[view["byteOffset"] :][: view["byteLength"]]

    def values(self, index: int) -> Array:
        accessor = self.json["accessors"][index]
        dtype = next(name for name, code in COMPONENTS.items() if code == accessor["componentType"])
        width = next(size for size, name in TYPES.items() if name == accessor["type"])
        return np.frombuffer(self._view(accessor["bufferView"]), dtype).reshape(-1, width)

    def _placings(self, shares: dict[str, float]) -> dict[int, Array]:
        nodes: list[dict[str, Any]] = [dict(node) for node in self.json["nodes"]]
        for name, share in shares.items():
            for channel in self.clips[name]["channels"]:
                sampler = self.clips[name]["samplers"][channel["sampler"]]
                times, track = self.values(sampler["input"])[:, 0], self.values(sampler["output"])
                value = [np.interp(share * times[-1], times, column) for column in track.T]
                nodes[channel["target"]["node"]][channel["target"]["path"]] = value
        placed = {}
        waiting = [(index, np.eye(4)) for index in self.json["scenes"][0]["nodes"]]
        while waiting:
            index, parent = waiting.pop()
            node = nodes[index]
            linear = _turn(np.array(node.get("rotation", (0, 0, 0, 1)))) * node.get("scale", 1)
            placed[index] = parent @ affine(linear, node.get("translation", (0, 0, 0)))
            waiting += [(child, placed[index]) for child in node.get("children", [])]
        return placed

    def posed(self, shares: dict[str, float], meshes: Collection[str]) -> Triangles:
        """The named meshes, with each of these clips played to a share of its length."""
        placed, pieces = self._placings(shares), []
        for index, node in enumerate(self.json["nodes"]):
            if "mesh" not in node or node["name"] not in meshes:
                continue
            primitive = self.json["meshes"][node["mesh"]]["primitives"][0]
            data = {name: self.values(accessor) for name, accessor in primitive["attributes"].items()}
            matrices = placed[index]
            if "skin" in node:
                skin = self.json["skins"][node["skin"]]
                binds = self.values(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2)
                joints = np.array([placed[joint] for joint in skin["joints"]]) @ binds
                matrices = (joints[data["JOINTS_0"]] * data["WEIGHTS_0"][..., None, None] / 255).sum(1)
            points = (matrices @ np.insert(data["POSITION"], 3, 1, axis=1)[..., None])[:, :3, 0]
            order = self.values(primitive["indices"]).reshape(-1, 3)
            pieces.append((points[order], data["TEXCOORD_0"][order]))
        return Triangles(*(np.concatenate(column) for column in zip(*pieces, strict=True)))
