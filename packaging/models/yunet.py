"""YuNet as ONNX. Its makers' package holds the weights as named arrays in a library, which is read and never run."""

from io import BytesIO

import numpy
from elftools.elf.elffile import ELFFile

from onnx_graph import Graph, Weights


def convert(library: bytes) -> Graph:
    """The input is blue, green and red in 0..255, with sides that are multiples of 32. The outputs "8", "16" and "32"
    are grids of that pitch with 16 channels: the logits of class and objectness, a box and five landmarks."""
    elf = ELFFile(BytesIO(library))
    symbols = {symbol.name: symbol for symbol in elf.get_section_by_name(".dynsym").iter_symbols()}
    graph = Graph()

    def floats(name: str) -> Weights:
        start, = elf.address_offsets(symbols[name]["st_value"])
        return numpy.frombuffer(library, "<f4", symbols[name]["st_size"] // 4, start)

    def separable(tensor: str, *names: str) -> str:
        """Several layers that read the same tensor become one, with their channels in a row."""
        def joined(part: str) -> Weights:
            return numpy.hstack([floats(f"{name}_{part}") for name in names])

        count = len(joined("pw_bias"))
        tensor = graph.add("Conv", tensor, joined("pw_weight").reshape(count, -1, 1, 1), joined("pw_bias"))
        taps = numpy.vstack([floats(f"{name}_dw_weight").reshape(9, -1).T for name in names])
        return graph.add("Conv", tensor, taps.reshape(count, 1, 3, 3), joined("dw_bias"), pads=[1] * 4, group=count)

    def unit(tensor: str, name: str) -> str:
        return graph.add("Relu", separable(tensor, name))

    def stage(tensor: str, index: int) -> str:
        return unit(unit(tensor, f"backbone__model{index}_dp1"), f"backbone__model{index}_dp2")

    def halved(tensor: str) -> str:
        return graph.add("MaxPool", tensor, kernel_shape=[2, 2], strides=[2, 2])

    # Each filter of the first layer is stored by row, column and colour, and padded from 27 to 32 numbers.
    first = floats("backbone__model0_pw_weight").reshape(16, 32)[:, :27].reshape(16, 3, 3, 3).transpose(0, 3, 1, 2)
    tensor = graph.add("Conv", "picture", first, floats("backbone__model0_pw_bias"), pads=[1] * 4, strides=[2, 2])
    tensor = stage(stage(halved(unit(graph.add("Relu", tensor), "backbone__model0_dp")), 1), 2)
    levels = [tensor := stage(halved(tensor), index) for index in (3, 4, 5)]
    for level in (2, 1, 0):
        if level < 2:
            tensor = graph.add("Add", levels[level], graph.doubled(
                tensor, mode="nearest", coordinate_transformation_mode="asymmetric", nearest_mode="floor"))
        tensor = unit(tensor, f"neck__lateral_convs__{level}")
        heads = [f"bbox_head__multi_level_{head}__{level}" for head in ("cls", "obj", "bbox", "kps")]
        graph.output(str(8 << level), separable(tensor, *heads))
    return graph
