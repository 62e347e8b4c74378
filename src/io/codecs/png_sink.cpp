#include "io/codecs/png_sink.h"

#include <QtEndian>

namespace sfumato {
namespace {

class ExifChunkFilter {
public:
    ExifChunkFilter(int count, ByteSink sink) : m_allowed(count), m_sink(std::move(sink)) {}

    void operator()(QByteArrayView bytes)
    {
        while (!bytes.isEmpty())
            bytes = bytes.sliced(m_remaining > 0 ? takeContent(bytes) : takeHeader(bytes));
    }

private:
    static constexpr qsizetype signatureSize = 8;
    static constexpr qsizetype headerSize = 8;
    static constexpr qsizetype checksumSize = 4;

    qsizetype takeHeader(QByteArrayView bytes)
    {
        const qsizetype taken = std::min(headerSize - m_header.size(), bytes.size());
        if (m_header.append(bytes.first(taken)).size() == headerSize) {
            m_remaining = qFromBigEndian<quint32>(m_header.constData()) + checksumSize;
            m_passes = !m_header.endsWith("eXIf") || m_allowed-- > 0;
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
    ByteSink m_sink;
    QByteArray m_header;
    qsizetype m_remaining = signatureSize;
    bool m_passes = true;
};

} // namespace

ByteSink keepingExifChunks(int count, ByteSink sink)
{
    return ExifChunkFilter(count, std::move(sink));
}

} // namespace sfumato
