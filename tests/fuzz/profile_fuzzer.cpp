#include "fuzzing.h"
#include "io/color/anonymous_profile.h"
#include "io/color/interpretation.h"

using namespace sfumato;
using namespace sfumato::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray profile = fuzzInput(data, size);
    for (const SampleLayout layout : {SampleLayout{ColorModel::Grey}, {ColorModel::Rgb}, {ColorModel::Rgb, true, 32}}) {
        if (const std::optional<Interpretation> meaning = interpret(layout, profile)) {
            chromaticitiesOf(meaning->space.profile);
            unlessRefused([&] { return anonymousProfile(meaning->space.profile); });
        }
    }
    return 0;
}
