#include "io/formats/program/codecs.h"
#include "picture_fuzzing.h"

using namespace sfumato;
using namespace sfumato::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzzReader(data, size, [](const QByteArray& file) {
        const Codec codec = codecOf(formatOf(file));
        if (const std::optional<StoredImage> map = codec.depthMap ? codec.depthMap(file) : std::nullopt)
            decodeIfSmall(*map);
    });
}
