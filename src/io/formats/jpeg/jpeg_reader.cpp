// libvips passes on only a file's first warning, and to libjpeg a ruined scan is only a warning, as are oddities that
// cameras and scanners write into sound files. So this format is read with libjpeg itself.

#include "core/error.h"
#include "core/limits.h"
#include "io/codecs/readers.h"
#include "io/formats/jpeg/jpeg.h"
#include "io/formats/jpeg/jpeg_extras.h"
#include "io/formats/jpeg/jpeg_segments.h"
#include "io/helper/channel.h"
#include "io/metadata/metadata.h"

#include <QMap>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace sfumato {
namespace {

/// In pixels a millimetre. Empty if there is no JFIF header, or if it gives only proportions.
QSizeF jfifResolution(const jpeg_decompress_struct& info)
{
    enum Unit { Inch = 1, Centimetre = 2 };
    if (info.density_unit != Inch && info.density_unit != Centimetre)
        return {};
    return QSizeF(info.X_density, info.Y_density) / (info.density_unit == Inch ? millimetresPerInch : 10);
}

FileHeader jpegHeader(const jpeg_decompress_struct& info)
{
    const ColorModel model = info.out_color_space == JCS_GRAYSCALE ? ColorModel::Grey
                             : info.out_color_space == JCS_CMYK    ? ColorModel::Cmyk
                                                                   : ColorModel::Rgb;
    FileHeader header{.size = QSize(info.image_width, info.image_height),
                      .layout = {model},
                      .pixelsPerMillimetre = jfifResolution(info)};
    // libjpeg's own reader of profiles refuses pieces that some programs count wrongly.
    QMap<uchar, QByteArrayView> profilePieces;
    for (const jpeg_marker_struct* marker = info.marker_list; marker; marker = marker->next) {
        const QByteArrayView content(marker->data, marker->data_length);
        const bool isApp1 = marker->marker == JPEG_APP0 + 1;
        if (isApp1 && content.startsWith("Exif") && header.exif.isEmpty())
            header.exif = content.toByteArray();
        else if (isApp1 && content.startsWith("http"))
            header.hasLocation |= xmpHasLocation(content);
        else if (!isApp1 && content.startsWith("ICC_PROFILE") && content.size() > 14)
            profilePieces[content[12]] = content.sliced(14);
    }
    for (const QByteArrayView piece : std::as_const(profilePieces))
        header.profile.append(piece);
    if (header.profile.isEmpty() && model == ColorModel::Rgb && exifSaysAdobeRgb(header.exif))
        header.profile = adobeRgbProfile();
    if (info.density_unit == 0)
        header.densityRatio = QSizeF(info.X_density, info.Y_density);
    header.orientation = exifOrientation(header.exif);
    return header;
}

class JpegFile : public OpenedFile {
public:
    explicit JpegFile(const QByteArray& bytes) : m_bytes(bytes), m_unread(m_bytes)
    {
        m_info.err = jpeg_std_error(&m_errors);
        m_info.client_data = this;
        m_errors.error_exit = abandon;
        m_errors.emit_message = judge;
        require([&] {
            jpeg_create_decompress(&m_info);
            m_info.src = &m_source;
            m_info.progress = &m_monitor;
            jpeg_save_markers(&m_info, JPEG_APP0 + 1, 0xffff);
            jpeg_save_markers(&m_info, JPEG_APP0 + 2, 0xffff);
            jpeg_read_header(&m_info, TRUE);
        });
        checkPictureSize(m_info.image_width, m_info.image_height);
        if (m_info.out_color_space == JCS_UNKNOWN)
            throw Error(damageMessage({}));
        header = jpegHeader(m_info);
        const Xmp xmp = xmpOfJpeg(m_bytes);
        header.panorama = panoramaInXmp(xmp);
        header.extras = extrasOfJpeg(m_bytes, xmp);
        header.hasMoreFrames = header.extras.contains(Extra::OtherViews);
        header.credits =
            merged(creditsInXmp(xmp), creditsInIptc(jpegSegments(m_bytes, 13, "Photoshop").value(0).toByteArray()));
    }

    QByteArrayView nextBand(const std::stop_token& stop) override
    {
        m_stop = stop;
        const uint top = m_info.output_scanline;
        if (top == 0) {
            require([&] { jpeg_start_decompress(&m_info); });
            if (lacksScans())
                throw Error(cutOffMessage());
        }
        const uint count = std::min<uint>(codecBandRows, m_info.output_height - top);
        m_band.resize(count * header.bytesPerRow());
        std::array<JSAMPROW, codecBandRows> rows{};
        for (uint y = 0; y < count; ++y)
            rows[y] = reinterpret_cast<JSAMPROW>(m_band.data()) + y * header.bytesPerRow();
        require([&] {
            for (uint done = 0; done < count;)
                done += jpeg_read_scanlines(&m_info, &rows[done], count - done);
        });
        // Where the arithmetic decoder runs dry it goes on without a word.
        if (m_ranOut && m_info.arith_code)
            throw Error(cutOffMessage());
        // Following Photoshop, files store how much ink is missing.
        if (header.layout.model == ColorModel::Cmyk)
            std::ranges::transform(m_band, m_band.begin(), std::bit_not<char>());
        // The picture is whole by now, whatever follows it.
        if (top + count == m_info.output_height && !attempt([&] { jpeg_finish_decompress(&m_info); }))
            m_isIrregular = true;
        return m_band;
    }

    [[nodiscard]] bool isIrregular() const override { return m_isIrregular; }

private:
    /// libjpeg leaves `calls` by a long jump when it fails, so they must own nothing.
    bool attempt(const auto& calls)
    {
        if (setjmp(m_escape)) {
            throwIfStopped(m_stop);
            return false;
        }
        calls();
        return true;
    }

    void require(const auto& calls)
    {
        if (attempt(calls))
            return;
        if (m_errors.msg_code == JERR_OUT_OF_MEMORY)
            throw std::bad_alloc();
        if (m_errors.msg_code == JERR_IMAGE_TOO_BIG)
            checkPictureSize(m_info.image_width, m_info.image_height);
        std::array<char, JMSG_LENGTH_MAX> complaint{};
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&m_info), complaint.data());
        throw Error(m_ranOut ? cutOffMessage() : damageMessage(complaint.data()));
    }

    /// A file of several scans can end between two of them, where libjpeg misses nothing but the end marker.
    [[nodiscard]] bool lacksScans() const
    {
        for (int index = 0; index < m_info.num_components; ++index) {
            const auto isCoarse = [](int missingBits) { return missingBits != 0; };
            if (!m_info.comp_info[index].quant_table ||
                (m_ranOut && m_info.progressive_mode && std::ranges::any_of(m_info.coef_bits[index], isCoarse)))
                return true;
        }
        return false;
    }

    static JpegFile& of(auto* info) { return *static_cast<JpegFile*>(info->client_data); }

    [[noreturn]] static void abandon(j_common_ptr info) { std::longjmp(of(info).m_escape, 1); }

    static void judge(j_common_ptr info, int level)
    {
        if (level >= 0) // Tracing, not a warning.
            return;
        constexpr std::array harmless{JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_ADOBE_XFORM, JWRN_NOT_SEQUENTIAL};
        if (std::ranges::find(harmless, info->err->msg_code) == harmless.end())
            abandon(info);
        of(info).m_isIrregular = true;
    }

    static void checkStop(j_common_ptr info)
    {
        if (of(info).m_stop.stop_requested())
            abandon(info);
    }

    /// Past the end there are end markers, so that libjpeg complains only if it misses data.
    static boolean refill(j_decompress_ptr info)
    {
        // With more in hand libjpeg-turbo keeps to a shortcut that overlooks bad codes.
        constexpr qsizetype pieceSize = 4096;
        JpegFile& file = of(info);
        checkStop(reinterpret_cast<j_common_ptr>(info));
        QByteArrayView piece = file.m_unread.first(std::min(pieceSize, file.m_unread.size()));
        file.m_unread = file.m_unread.sliced(piece.size());
        if (piece.isEmpty()) {
            piece = "\xff\xd9";
            file.m_ranOut = file.m_isIrregular = true;
        }
        info->src->next_input_byte = reinterpret_cast<const JOCTET*>(piece.data());
        info->src->bytes_in_buffer = piece.size();
        return TRUE;
    }

    static void skip(j_decompress_ptr info, long count)
    {
        for (jpeg_source_mgr& source = *info->src; count > 0;) {
            if (source.bytes_in_buffer == 0)
                refill(info);
            const long taken = std::min(count, static_cast<long>(source.bytes_in_buffer));
            source.next_input_byte += taken;
            source.bytes_in_buffer -= taken;
            count -= taken;
        }
    }

    QByteArray m_bytes;
    QByteArrayView m_unread;
    QByteArray m_band;
    std::stop_token m_stop;
    bool m_ranOut = false;
    bool m_isIrregular = false;
    std::jmp_buf m_escape{};
    jpeg_error_mgr m_errors{};
    jpeg_progress_mgr m_monitor{.progress_monitor = checkStop};
    jpeg_source_mgr m_source{.init_source = [](j_decompress_ptr) {},
                             .fill_input_buffer = refill,
                             .skip_input_data = skip,
                             .resync_to_restart = jpeg_resync_to_restart,
                             .term_source = [](j_decompress_ptr) {}};
    jpeg_decompress_struct m_info{};
    Owned<jpeg_decompress_struct, jpeg_destroy_decompress> m_cleanUp{&m_info};
};

} // namespace

std::unique_ptr<OpenedFile> openJpeg(const QByteArray& bytes)
{
    return std::make_unique<JpegFile>(bytes);
}

} // namespace sfumato
