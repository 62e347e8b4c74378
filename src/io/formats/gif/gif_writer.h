#pragma once

#include "io/frames/frame_writer.h"

namespace sfumato {

std::unique_ptr<FrameWriter> gifWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop);

} // namespace sfumato
