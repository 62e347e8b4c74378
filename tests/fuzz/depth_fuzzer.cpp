#include "io/helper/program/depth_readers.h"
#include "picture_fuzzing.h"

using namespace sfumato;
using namespace sfumato::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzzReader(data, size, [](const QByteArray& file) {
        if (const std::optional<StoredImage> map = readDepthMap(file))
            decodeIfSmall(*map);
    });
}
