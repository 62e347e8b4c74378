#include "core/text.h"
#include "core/hash.h"
#include "mask/finds.h"
#include "mask/survey.h"
#include "read/text_search.h"

namespace sfumato {
namespace {

QString objectionToPattern(const Shape& text)
{
    try {
        checkTextPattern(text.words());
        return {};
    } catch (const UsageError& error) {
        return error.message();
    }
}

ShapeAnswer searchText(const Shape& text, Survey& survey, const Progress& progress)
{
    if (text.lacksWords())
        throw Error(Text::tr("a rule was saved without the words that it hides, and has not been given them"));
    return {.finds = asFinds(findText(survey.page(progress), text.words(), {progress.stop}))};
}

} // namespace

ShapeType textShape()
{
    return {
        .name = "text",
        .title = Text::tr("Text"),
        .summary = Text::tr("Over the words that match, or over all text"),
        .parameters = {{.name = "match",
                        .label = Text::tr("Match"),
                        .help = Text::tr("A regular expression. Without one, all text is found"),
                        .kind = Parameter::Kind::Text,
                        .initial = QString()}},
        .wordsParameter = "match",
        .objection = objectionToPattern,
        .raster = findsRaster,
        .search = {.activity = Text::tr("Reading the text"),
                   .question = [](const Shape& text) { return hashOf(text.words().toUtf8(), text.lacksWords()); },
                   .answer = searchText,
                   .patch = rectPatch},
    };
}

} // namespace sfumato
