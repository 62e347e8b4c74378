#pragma once

#include "plan/expr.h"

#include <span>

namespace sfumato {

/// Formulas flattened for a back end: each instruction comes after its operands, and none stands twice.
struct Program {
    struct Instruction {
        Operation operation;
        std::vector<int> operands; ///< Indices of earlier instructions.
        float constant = 0;
        int input = 0; ///< For a load: the index into the node's inputs.
        int channel = 0;
        std::shared_ptr<const LookupTable> table;
    };

    std::vector<Instruction> instructions;
    std::vector<int> results; ///< The instruction that gives each channel.

    /// Appends the nodes that the formulas load from to `inputs`.
    static Program compile(std::span<const Expr> formulas, std::vector<NodeId>& inputs);
};

} // namespace sfumato
