#pragma once

#include "io/frames/frame_source.h"
#include "io/frames/frame_writer.h"

namespace sfumato {

/// Its first page.
StoredImage readTiff(const FileContent& content);

FrameSource tiffPages(const FileContent& file);
/// Each page keeps its own size, channels, resolution and profile.
std::unique_ptr<FrameWriter> tiffWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop);

} // namespace sfumato
