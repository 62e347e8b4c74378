#include "core/error.h"
#include "core/text.h"
#include "jobs/export_option.h"

#include <array>
#include <cstring>
#include <vector>

namespace sfumato {
namespace {

constexpr quint32 outOfReach = 1 << 30;

/// One of the two passes of a chamfer distance transform, down and to the right or else back, with the colours in tow.
void sweep(const Image& image, std::vector<quint32>& distances, int direction, const std::stop_token& stop)
{
    constexpr std::array<std::pair<QPoint, quint32>, 4> steps{
        {{{-1, 0}, 2}, {{0, -1}, 2}, {{-1, -1}, 3}, {{1, -1}, 3}}};
    const int colorBytes = image.format().bytesPerPixel() - image.format().depth / 8;
    const QRect bounds = image.rect();
    const auto distanceAt = [&](QPoint at) -> quint32& {
        return distances[qsizetype{at.y()} * bounds.width() + at.x()];
    };
    for (int row = 0; row < bounds.height(); ++row) {
        throwIfStopped(stop);
        for (int column = 0; column < bounds.width(); ++column) {
            const QPoint at =
                (direction > 0 ? bounds.topLeft() : bounds.bottomRight()) + QPoint(column, row) * direction;
            quint32& distance = distanceAt(at);
            for (const auto& [step, length] : steps) {
                const QPoint from = at + step * direction;
                if (distance > length && bounds.contains(from) && distanceAt(from) + length < distance) {
                    distance = distanceAt(from) + length;
                    std::memcpy(image.pixel(at.x(), at.y()), image.pixel(from.x(), from.y()), colorBytes);
                }
            }
        }
    }
}

/// Gives each pixel of zero alpha the colour of the nearest visible one, so that an engine that filters the picture
/// finds no black to mix in. It reads only what is visible.
void bleedIntoTransparency(const ParameterValue& /*bleed*/, const Image& image, const std::stop_token& stop)
{
    if (!image.format().hasAlpha())
        return;
    std::vector<quint32> distances;
    distances.reserve(static_cast<std::size_t>(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            distances.push_back(image.sample(x, y, image.format().channels - 1) == 0 ? outOfReach : 0);
    }
    sweep(image, distances, 1, stop);
    sweep(image, distances, -1, stop);
}

std::optional<ParameterValue> forcedTransparent(const ExportOptions& options)
{
    return options.isGiven("background") ? std::optional<QString>("clear") : std::nullopt;
}

} // namespace

ExportOption transparentOption()
{
    return {
        .row = {.name = "transparent",
                .label = Text::tr("Spread colour under transparenc&y"),
                .help = Text::tr("Keeps sprites free of dark fringes in game engines"),
                .kind = Parameter::Kind::Choice,
                .initial = QString("clear"),
                .choices = {{"clear"}, {"bleed"}}},
        .usage = Text::tr("Colour under full transparency: black (default), or spread from visible neighbours"),
        .onPixels = bleedIntoTransparency,
        .onEncoding = [](const ParameterValue&, Encoding& encoding) { encoding.keepsHiddenColor = true; },
        .ticks = {QString("clear"), QString("bleed")},
        .forced = forcedTransparent,
    };
}

} // namespace sfumato
