#pragma once

#include "io/frames/frame_writer.h"

namespace sfumato {

/// GIF, APNG and WebP all store a frame as they store a still picture. So each changed area goes through the format's
/// own encoder, and a subclass only wraps the result.
class AnimationWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    void add(const Image& frame, const Encoding& encoding) final;

protected:
    virtual void write(const Image& frame, const Encoding& encoding) = 0;
    /// Whether the frame at `m_index` goes into the file. The first must.
    [[nodiscard]] virtual bool isWritten() const { return true; }

    /// Holds all that differs from the frame written before, and is never empty. Its corner is on even coordinates.
    [[nodiscard]] QRect changedArea(const Image& frame) const;
    /// Only the first frame carries the profile and metadata.
    [[nodiscard]] QByteArray still(const Image& pixels, const Encoding& encoding) const;
    [[nodiscard]] int delay() const { return m_table.delay(m_index); }

    int m_index = 0;

private:
    Image m_previous;
};

} // namespace sfumato
