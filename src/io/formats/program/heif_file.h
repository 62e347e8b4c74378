#pragma once

#include "io/owned.h"

#include <QByteArray>
#include <QSize>

#include <libheif/heif.h>

#include <vector>

namespace sfumato {

using HeifHandle = Owned<heif_image_handle, heif_image_handle_release>;
using HeifImage = Owned<heif_image, heif_image_release>;

/// Throws libheif's failure as an Error.
void requireHeif(const heif_error& result);

/// A file that libheif has opened.
class HeifFile {
public:
    explicit HeifFile(const QByteArray& bytes);

    [[nodiscard]] const heif_image_handle* primary() const { return m_primary.get(); }

private:
    QByteArray m_bytes;
    Owned<heif_context, heif_context_free> m_context{heif_context_alloc()};
    HeifHandle m_primary;
};

/// As planes of RGB or as one of grey. Checks the size limits first.
HeifImage decodeHeifImage(const heif_image_handle* handle, bool turnsAndCrops);

/// One channel of a decoded image, which must outlive it, in the full range from 0 to `top`.
class HeifPlane {
public:
    /// A grey image has its grey for every colour.
    HeifPlane(const HeifImage& image, heif_channel channel, int top);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] quint16 at(int x, int y) const
    {
        const uchar* row = m_rows + qsizetype{y} * m_stride;
        return m_levels[m_isDeep ? reinterpret_cast<const quint16*>(row)[x] : row[x]];
    }

private:
    const uchar* m_rows = nullptr;
    int m_stride = 0;
    QSize m_size;
    bool m_isDeep = false;
    std::vector<quint16> m_levels;
};

} // namespace sfumato
