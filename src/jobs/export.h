#pragma once

#include "engine/engine.h"
#include "io/export_format.h"
#include "io/files.h"
#include "io/source.h"
#include "model/redaction_warnings.h"

namespace sfumato {

struct ExportOptions {
    /// Null stands for the format that the file's name asks for, and for PNG where there is no file.
    const ExportFormat* format = nullptr;
    std::optional<int> quality; ///< 1 to 100; otherwise the format's default.
    std::optional<int> depth;   ///< 8, 16 or 32; otherwise the source's, where the format can hold it.
    bool dither = false;
    /// Flattens transparency. Without it, only formats that cannot hold transparency are flattened, onto white.
    std::optional<QColor> background;
    bool toSrgb = false;
    MetadataPolicy metadata = MetadataPolicy::Safe;
    std::optional<QSize> fit; ///< Shrinks the result to fit, and keeps its proportions.
    /// The quality is then the best that fits, up to `quality`. It is an Error if none does.
    std::optional<qint64> mostBytes;
    bool bleeds = false; ///< Colour under zero alpha is that of the nearest visible pixel, and otherwise black.
    std::optional<bool> allFrames; ///< Otherwise all, if the format holds them.

    bool operator==(const ExportOptions&) const = default;
};

class Film;

/// What an export is made from.
struct Footage {
    Footage(Source file, std::shared_ptr<Film> itsFilm = {}, std::optional<int> shown = {}) // NOLINT(*-explicit-*)
        : source(std::move(file)), film(std::move(itsFilm)), frame(shown)
    {
    }

    /// At its first frame, with a film if it has several and they are within the limits.
    static Footage of(const Source& source);

    /// For an export of all frames, or of the first. Every shape of the recipe must be answered. Blocks.
    [[nodiscard]] RedactionWarnings warnings(const Recipe& recipe, bool ofAllFrames, const Progress& progress) const;

    Source source;
    std::shared_ptr<Film> film; ///< One that has been searched already, if there is any.
    std::optional<int> frame;   ///< For an export of one frame; otherwise that is the source's own picture.
};

/// Whether there are several frames, and they are all to be written.
bool writesAllFrames(const Source& source, const ExportOptions& options, const ExportFormat& format);

/// The format that `options` give to a file at `path`. Throws a UsageError if there is none, or it cannot follow them.
const ExportFormat& formatFor(const ExportOptions& options, const QString& path);

/// Sentences about what the source holds and its export does not. The source must be decoded.
QStringList exportNotes(const Source& source, const Recipe& recipe, const ExportOptions& options,
                        const ExportFormat& format);

/// Throws a FileError if `path` is the source's own file, and that has frames or pages which an export would lose.
void checkKeepsFrames(const Source& source, const ExportOptions& options, const QString& path);

QSize exportedSize(QSize source, Recipe recipe, const ExportOptions& options);

/// Renders and encodes at the same time, and writes `path` as writeFile() does.
/// Blocks. Throws Cancelled or an Error, and then leaves `path` as it was.
void exportToFile(Engine& engine, const Footage& footage, const Recipe& recipe, const ExportOptions& options,
                  const QString& path, const Progress& progress = {}, const Replaceable& replaceable = {});

/// The bytes that exportToFile() would write.
QByteArray exportToBytes(Engine& engine, const Footage& footage, const Recipe& recipe, const ExportOptions& options,
                         const Progress& progress = {});

} // namespace sfumato
