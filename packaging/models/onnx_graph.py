"""Builds a network as an ONNX file, byte for byte the same everywhere, so that the result can be pinned by checksum."""

from typing import Any

import numpy
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = NDArray[Any]


class Graph:
    """Tensors are indexed by batch, channel, row and column."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, weights: Weights) -> str:
        name = f"w{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(weights.astype(numpy.float32), name))
        return name

    def add(self, operator: str, *inputs: str | Weights, **attributes: Any) -> str:
        """Returns the name of the result."""
        name = f"t{len(self.nodes)}"
        names = [given if isinstance(given, str) else self.constant(given) for given in inputs]
        self.nodes.append(helper.make_node(operator, names, [name], **attributes))
        return name

    def doubled(self, tensor: str, **attributes: Any) -> str:
        return self.add("Resize", tensor, "", numpy.array([1, 1, 2, 2]), **attributes)

    def output(self, name: str, tensor: str) -> None:
        self.nodes.append(helper.make_node("Identity", [tensor], [name]))

    def file(self, model: dict[str, Any]) -> bytes:
        """With the inputs and outputs that its entry in the manifest states."""
        inputs, outputs = ([helper.make_tensor_value_info(name, getattr(TensorProto, end["type"].upper()), end["shape"])
                            for name, end in model[side].items()] for side in ("inputs", "outputs"))
        graph = helper.make_graph(self.nodes, model["title"], inputs, outputs, self.constants)
        whole = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 14)])
        return bytes(whole.SerializeToString(deterministic=True))
