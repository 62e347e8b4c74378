#include "io/formats/png/png_sink.h"

#include "io/frames/chunks.h"

namespace sfumato {
namespace {

class ChunkFilter {
public:
    ChunkFilter(int exifCount, PngChunks own, ByteSink sink)
        : m_allowed(exifCount), m_own(std::move(own)), m_sink(std::move(sink))
    {
    }

    void operator()(QByteArrayView bytes)
    {
        while (!bytes.isEmpty())
            bytes = bytes.sliced(m_remaining > 0 ? takeContent(bytes) : takeHeader(bytes));
    }

private:
    static constexpr qsizetype headerSize = 8;
    static constexpr qsizetype checksumSize = 4;

    qsizetype takeHeader(QByteArrayView bytes)
    {
        const qsizetype taken = std::min(headerSize - m_header.size(), bytes.size());
        if (m_header.append(bytes.first(taken)).size() == headerSize) {
            m_remaining = bigEndianAt(m_header, 0, 4) + checksumSize;
            if (++m_chunkCount == 2) {
                for (const auto& [type, content] : m_own.asKeyValueRange())
                    m_sink(pngChunk(type, content));
            }
            m_passes = m_header.endsWith("eXIf") ? m_allowed-- > 0 : !m_own.contains(m_header.last(4));
            pass(std::exchange(m_header, {}));
        }
        return taken;
    }

    qsizetype takeContent(QByteArrayView bytes)
    {
        const qsizetype taken = std::min(m_remaining, bytes.size());
        m_remaining -= taken;
        pass(bytes.first(taken));
        return taken;
    }

    void pass(QByteArrayView bytes) const
    {
        if (m_passes)
            m_sink(bytes);
    }

    int m_allowed;
    PngChunks m_own;
    qint64 m_chunkCount = 0;
    ByteSink m_sink;
    QByteArray m_header;
    qsizetype m_remaining = pngSignature.size();
    bool m_passes = true;
};

} // namespace

ByteSink tidyingPng(int exifCount, PngChunks own, ByteSink sink)
{
    return ChunkFilter(exifCount, std::move(own), std::move(sink));
}

} // namespace sfumato
