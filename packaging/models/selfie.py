"""MediaPipe's selfie segmentation as ONNX, from its TensorFlow Lite file."""

from typing import Any

import numpy
import tflite

from onnx_graph import Graph, Weights

# Each pooling in this network covers its whole input.
PLAIN_OPERATORS = {"ADD": "Add", "AVERAGE_POOL_2D": "GlobalAveragePool", "LOGISTIC": "Sigmoid", "MUL": "Mul",
                   "RELU": "Relu", "HARD_SWISH": "HardSwish"}


def convert(file: bytes) -> Graph:
    """The input is red, green and blue in 0..1. The output "people" is the chance that a pixel lies on a person."""
    model = tflite.Model.GetRootAs(file)
    network = model.Subgraphs(0)
    graph = Graph()
    names = {network.Inputs(0): "picture"}
    weights: dict[int, Weights] = {}

    def convolution(operator: Any, depthwise: bool) -> str:
        source, taps, bias = operator.InputsAsNumpy()
        kernel = weights[taps].transpose((3, 0, 1, 2) if depthwise else (0, 3, 1, 2))
        options = tflite.DepthwiseConv2DOptions() if depthwise else tflite.Conv2DOptions()
        options.Init(file, operator.BuiltinOptions().Pos)
        padding = kernel.shape[2] - options.StrideW()
        return graph.add("Conv", names[source], kernel, weights[bias], strides=[options.StrideW()] * 2,
                         pads=[padding // 2] * 2 + [padding - padding // 2] * 2, group=len(kernel) if depthwise else 1)

    for operator in map(network.Operators, range(network.OperatorsLength())):
        kind = tflite.opcode2name(model.OperatorCodes(operator.OpcodeIndex()).BuiltinCode())
        inputs, result = operator.InputsAsNumpy(), operator.Outputs(0)
        if kind == "DEQUANTIZE":
            tensor = network.Tensors(inputs[0])
            weights[result] = model.Buffers(tensor.Buffer()).DataAsNumpy().view(numpy.float16).reshape(
                tensor.ShapeAsNumpy())
        elif kind.endswith("CONV_2D"):
            names[result] = convolution(operator, kind.startswith("DEPTHWISE"))
        elif kind == "RESIZE_BILINEAR":
            names[result] = graph.doubled(names[inputs[0]], mode="linear", coordinate_transformation_mode="half_pixel")
        elif kind == "CUSTOM":  # Convolution2DTransposeBias
            names[result] = graph.add("ConvTranspose", names[inputs[0]], weights[inputs[1]].transpose(3, 0, 1, 2),
                                      weights[inputs[2]], strides=[2, 2])
        else:
            names[result] = graph.add(PLAIN_OPERATORS[kind], *(names[index] for index in inputs))
    graph.output("people", names[network.Outputs(0)])
    return graph
