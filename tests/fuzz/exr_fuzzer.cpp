#include "picture_fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return sfumato::test::fuzzFormat(data, size, "EXR");
}
