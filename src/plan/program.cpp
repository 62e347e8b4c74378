#include "plan/program.h"

#include <algorithm>
#include <unordered_map>

namespace sfumato {

Program Program::compile(std::span<const Expr> formulas, std::vector<NodeId>& inputs)
{
    Program program;
    std::unordered_map<quint64, int> known;
    const std::function<int(const Expr&)> append = [&](const Expr& formula) {
        const Expr::Term& term = formula.term();
        if (const auto found = known.find(term.key); found != known.end())
            return found->second;
        Instruction instruction{
            .operation = term.operation, .constant = term.constant, .channel = term.channel, .table = term.table};
        for (const Expr& operand : term.operands)
            instruction.operands.push_back(append(operand));
        if (term.operation == Operation::Load) {
            if (std::ranges::count(inputs, term.node) == 0)
                inputs.push_back(term.node);
            instruction.input = static_cast<int>(std::ranges::find(inputs, term.node) - inputs.begin());
        }
        program.instructions.push_back(std::move(instruction));
        return known[term.key] = static_cast<int>(program.instructions.size()) - 1;
    };
    for (const Expr& formula : formulas)
        program.results.push_back(append(formula));
    return program;
}

} // namespace sfumato
