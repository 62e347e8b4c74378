#include "detect/text/read_text.h"
#include "detect/text/recogniser.h"
#include "detect/text/turned_text.h"

namespace sfumato {

TextPage readText(const Image& image, const Progress& progress)
{
    using namespace reading;
    progress.report(0);
    LevelText level = readLevelLines(image, Thoroughness::AllShades, progress.part(0, 0.85));
    level.page.turned = readTurnedText(image, level, progress.part(0.85, 1));
    return std::move(level.page);
}

void releaseTextReaders()
{
    reading::releaseIdleEngines();
}

} // namespace sfumato
