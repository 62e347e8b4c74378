#pragma once

#include "io/frames/frame_source.h"
#include "io/frames/frame_writer.h"

namespace sfumato {

StoredImage readWebp(const QByteArray& bytes);

FrameSource webpFrames(const FileContent& file);
std::unique_ptr<FrameWriter> webpWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop);

} // namespace sfumato
