"""The binary glTF container: buffers, accessors and chunks."""

import json
import struct
from typing import Any

import numpy as np

from .space import Array

Json = dict[str, Any]

COMPONENTS = {"uint8": 5121, "uint16": 5123, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


class Glb:
    def __init__(self) -> None:
        self.json: Json = {"asset": {"version": "2.0", "generator": "art.models"}}
        self._data = bytearray()
        self._accessors: dict[tuple[bytes, str], int] = {}

    def push(self, table: str, entry: Json) -> int:
        """Append to a top-level array and return the entry's index."""
        self.json.setdefault(table, []).append(entry)
        return len(self.json[table]) - 1

    def view(self, data: bytes, target: int = 0) -> int:
        entry = {"buffer": 0, "byteOffset": len(self._data), "byteLength": len(data)}
        self._data += data + bytes(-len(data) % 4)
        return self.push("bufferViews", entry | ({"target": target} if target else {}))

    def accessor(self, values: Array, dtype: str = "float32", target: int = 0, **flags: bool) -> int:
        """Store an array once, however often it is asked for. Flags: `bounds`, `normalized`."""
        # Rounding keeps last-bit differences between maths libraries out of the file.
        rows = (np.round(values, 5) + 0.0).astype(dtype).reshape(len(values), -1)
        key = (rows.tobytes(), f"{rows.shape} {dtype} {target} {flags}")
        if key not in self._accessors:
            entry: Json = {
                "bufferView": self.view(rows.tobytes(), target),
                "componentType": COMPONENTS[dtype],
                "count": len(rows),
                "type": TYPES[rows.shape[1]],
            }
            if flags.get("bounds"):
                entry |= {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()}
            if flags.get("normalized"):
                entry["normalized"] = True
            self._accessors[key] = self.push("accessors", entry)
        return self._accessors[key]

    def encode(self) -> bytes:
        document = self.json | {"buffers": [{"byteLength": len(self._data)}]}
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._data), b"BIN\0") + self._data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
