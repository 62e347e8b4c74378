#include "fuzzing.h"
#include "recipe/searches.h"
#include "recipe/stack_json.h"
#include "recipe/step_text.h"

using namespace sfumato;
using namespace sfumato::test;

/// The first line is the text of -f, and each further line that of a --mask.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto onePixel = [](const QString&) {
        const Image image({1, 1}, {1, 8});
        image.setSample(0, 0, 0, 200);
        return image;
    };
    const auto step = unlessRefused([&] {
        QStringList lines = QString::fromUtf8(fuzzInput(data, size)).split('\n');
        Step parsed = parseStep(lines.takeFirst());
        for (const QString& line : std::as_const(lines))
            parsed.mask.shapes << parseShape(line, onePixel);
        return parsed;
    });
    if (step)
        requireSurvival(readStackFile(writeStackFile({.stack = {*step}})).stack == asRules(Stack{*step}));
    return 0;
}
