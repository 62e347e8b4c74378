#pragma once

#include "io/frames/frame_source.h"
#include "io/frames/frame_writer.h"

namespace sfumato {

StoredImage readPng(const QByteArray& bytes);

FrameSource apngFrames(const FileContent& file);
std::unique_ptr<FrameWriter> apngWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop);

} // namespace sfumato
