#include "fuzzing.h"
#include "io/codecs/orientation.h"
#include "io/metadata/metadata.h"

using namespace sfumato;
using namespace sfumato::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray block = fuzzInput(data, size);
    static_cast<void>(Orientation(exifOrientation(block)).transposes());
    exifSaysAdobeRgb(block);
    const Metadata source = Metadata::fromExif(block);
    for (const MetadataPolicy policy : {MetadataPolicy::Safe, MetadataPolicy::WithCreditsAndLocation}) {
        const Metadata kept = source.filtered(policy);
        const Metadata exported =
            Metadata::fromExif(withResolutionTags(withColorSpaceTag(kept.exif, true), kept.statedResolution()));
        if (exported.hasLocation && !keepsLocation(policy))
            qFatal("a location gets out");
        requireSurvival(exported.credits.keys() == kept.credits.keys());
    }
    return 0;
}
