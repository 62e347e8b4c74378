#include "fuzzing.h"
#include "recipe/stack_json.h"

using namespace sfumato;
using namespace sfumato::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (const auto stack = unlessRefused([&] { return readStackFile(fuzzInput(data, size)); }))
        requireSurvival(readStackFile(writeStackFile(*stack, Words::Kept)) == *stack);
    return 0;
}
