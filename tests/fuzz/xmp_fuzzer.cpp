// XMP, and the IPTC records that say the same.

#include "fuzzing.h"
#include "io/metadata/credits.h"
#include "io/metadata/xmp.h"

using namespace sfumato;
using namespace sfumato::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray block = fuzzInput(data, size);
    Xmp source;
    source.read(block);
    const Credits credits = merged(creditsInXmp(source), creditsInIptc(block));
    const Panorama panorama = scaledPanorama(panoramaInXmp(source), {0.5, 3});
    Xmp exported;
    exported.read(xmpPacketOf(credits, panorama));
    requireSurvival(creditsInXmp(exported) == credits && panoramaInXmp(exported) == panorama);
    return 0;
}
