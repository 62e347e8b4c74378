#include "fuzzing.h"
#include "io/project/project.h"
#include "io/project/zip.h"

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Checksums keep changes to an archive from reaching the manifest, so input that is no archive is taken as a manifest.
QByteArray asArchive(const QByteArray& input)
{
    static const QByteArray png = [] {
        QImage pixel(1, 1, QImage::Format_RGB32);
        pixel.fill(Qt::gray);
        return sourceFromImage(pixel, "pixel").file.bytes();
    }();
    if (input.startsWith("PK"))
        return input;
    return writeZip({{"project.json", input}, {"source.png", png}, {"masks/1.png", png}});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto project = unlessRefused([&] {
        const Project opened = decodeProject(asArchive(fuzzInput(data, size)), "input");
        opened.source.waitUntilDecoded();
        return opened;
    });
    if (project)
        requireSurvival(decodeProject(encodeProject(project->source, project->recipe), "copy").recipe ==
                        project->recipe);
    return 0;
}
