#include "marks/lettering.h"

#include "core/error.h"
#include "core/text.h"
#include "marks/mark_parts.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>

#include <unordered_map>

namespace sfumato {
namespace {

constexpr QChar asksForEmoji(0xfe0f);

QFont letteringFont(const QString& family)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()) || QFontDatabase::families().isEmpty())
        throw Error(Text::tr("text and numbers need a font, and none is installed"));
    QFont font(family.trimmed().isEmpty() ? QStringLiteral("sans-serif") : family.trimmed());
    font.setPixelSize(Lettering::fontSize);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Qt looks for a font for each character, which would take sequences apart. So the selector that it would find in
/// another font goes, and emojiRanges() names the font.
QString asShaped(QString line)
{
    return line.remove('\r').remove(asksForEmoji).replace('\t', "    ");
}

/// In the line as it is shaped. There are none without an emoji font.
QList<QTextLayout::FormatRange> emojiRanges(const QString& line)
{
    static const QRegularExpression emoji(
        R"((?:(?=\p{Emoji_Presentation}(?!\x{fe0e})|\p{Emoji}[\x{fe0f}\x{20e3}]|)"
        R"(\p{Emoji_Modifier_Base}\p{Emoji_Modifier}|\p{Emoji}\x{200d}\p{Emoji})\X)+)");
    static const QStringList installed = [] {
        QStringList families{"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji", "JoyPixels"};
        families.removeIf(std::not_fn(QFontDatabase::hasFamily));
        return families;
    }();
    if (installed.isEmpty())
        return {};
    QTextCharFormat format;
    format.setFontFamilies(installed);
    format.setFontWeight(QFont::Normal);
    QList<QTextLayout::FormatRange> ranges;
    qsizetype read = 0;
    int column = 0;
    const auto advanceTo = [&](qsizetype end) {
        const qsizetype start = std::exchange(read, end);
        return column += int(asShaped(line.sliced(start, end - start)).size());
    };
    for (const QRegularExpressionMatch& match : emoji.globalMatch(line)) {
        const int start = advanceTo(match.capturedStart());
        ranges.append({start, advanceTo(match.capturedEnd()) - start, format});
    }
    return ranges;
}

/// The glyphs of one font, each made once and about its own origin.
class GlyphCase {
public:
    GlyphCase(const QRawFont& font, double scale, const QColor& color)
        : m_font(font), m_scale(scale), m_color(color),
          m_hasColors(!font.fontTable("CPAL").isEmpty() || !font.fontTable("CBLC").isEmpty())
    {
    }

    void add(quint32 glyph, QPointF origin, Lettering::Glyphs& all)
    {
        if (!m_made.contains(glyph))
            m_made[glyph] = made(glyph);
        const Lettering::Glyphs& own = m_made[glyph];
        all.letters.addPath(own.letters.translated(origin));
        all.rim.addPath(own.rim.translated(origin));
        for (const Lettering::Stamp& stamp : own.stamps)
            all.stamps.append({stamp.picture, stamp.place.translated(origin)});
    }

private:
    [[nodiscard]] Lettering::Glyphs made(quint32 glyph) const
    {
        // A font of bitmaps gives none after it has been asked for an outline.
        if (const QPainterPath outline = m_hasColors ? QPainterPath() : m_font.pathForGlyph(glyph); !outline.isEmpty())
            return {outline, stroked(outline, 0.16 * Lettering::fontSize)};
        const QRectF bounds = m_font.boundingRect(glyph);
        if (bounds.isEmpty())
            return {};
        const QRect place = bounds.toAlignedRect() + (QMargins() + 4);
        QImage picture(place.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QGlyphRun run;
        run.setRawFont(m_font);
        run.setGlyphIndexes({glyph});
        run.setPositions({QPointF()});
        QPainter painter(&picture);
        painter.setPen(m_color);
        painter.drawGlyphRun(-place.topLeft(), run);
        painter.end();
        if (m_scale < 1)
            picture = picture.scaled((place.size() * m_scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                     Qt::SmoothTransformation);
        return {.stamps = {{picture, place}}};
    }

    QRawFont m_font;
    double m_scale;
    QColor m_color;
    bool m_hasColors;
    QHash<quint32, Lettering::Glyphs> m_made;
};

} // namespace

Lettering::Lettering(const QString& text, const QString& family)
    : m_text(text), m_font(letteringFont(family)), m_ascent(QFontMetricsF(m_font).ascent()),
      m_lineSpacing(std::max(QFontMetricsF(m_font).lineSpacing(), 1.0)), m_starts{0}
{
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] == '\n' || text[index] == QChar::LineSeparator || text[index] == QChar::ParagraphSeparator)
            m_starts << index + 1;
    }
    m_starts << text.size() + 1;
}

Lettering::Glyphs Lettering::glyphs(const QRectF& visible, double scale, const QColor& color) const
{
    // The widest ligatures reach that far from their origin.
    const QRectF near = visible + QMarginsF(12, 3, 3, 3) * fontSize;
    Glyphs all;
    all.letters.setFillRule(Qt::WindingFill);
    all.rim.setFillRule(Qt::WindingFill);
    std::unordered_map<QRawFont, GlyphCase, decltype([](const QRawFont& font) { return qHash(font); })> cases;
    for (qsizetype line = lineAt(near.top()); line <= lineAt(near.bottom()); ++line) {
        const std::unique_ptr<QTextLayout> layout = shaped(line);
        const QPointF corner(0, line * m_lineSpacing + m_ascent - layout->lineAt(0).ascent());
        for (const QGlyphRun& run : layout->lineAt(0).glyphRuns()) {
            GlyphCase& ofFont = cases.try_emplace(run.rawFont(), run.rawFont(), scale, color).first->second;
            const QList<quint32> indices = run.glyphIndexes();
            const QList<QPointF> origins = run.positions();
            for (qsizetype index = 0; index < indices.size(); ++index) {
                if (near.contains(corner + origins[index]))
                    ofFont.add(indices[index], corner + origins[index], all);
            }
        }
    }
    return all;
}

QRectF Lettering::extent() const
{
    double width = 1;
    for (qsizetype line = 0; line < lineCount() && m_starts[line] < maxLabelCharacters; ++line) {
        if (!textOf(line).isEmpty())
            width = std::max(width, shaped(line)->lineAt(0).naturalTextWidth());
    }
    return {0, 0, width, lineCount() * m_lineSpacing};
}

QLineF Lettering::caretAt(qsizetype position) const
{
    const qsizetype line = std::min(std::ranges::upper_bound(m_starts, position) - m_starts.begin(), lineCount()) - 1;
    const double x = shaped(line)->lineAt(0).cursorToX(columnOf(line, position));
    return {x, line * m_lineSpacing, x, (line + 1) * m_lineSpacing};
}

qsizetype Lettering::positionAt(QPointF point) const
{
    const qsizetype line = lineAt(point.y());
    const int column = shaped(line)->lineAt(0).xToCursor(point.x());
    qsizetype position = m_starts[line];
    for (qsizetype reached = 0; const QChar unit : textOf(line)) {
        reached += asShaped(unit).size();
        if (reached > column)
            break;
        ++position;
    }
    return position;
}

QList<QRectF> Lettering::boxesOf(qsizetype from, qsizetype to, const QRectF& visible) const
{
    QList<QRectF> boxes;
    for (qsizetype line = lineAt(visible.top()); line <= lineAt(visible.bottom()); ++line) {
        const int start = columnOf(line, from);
        const int length = columnOf(line, to) - start;
        if (length == 0)
            continue;
        const std::unique_ptr<QTextLayout> layout = shaped(line);
        for (const QGlyphRun& run : layout->lineAt(0).glyphRuns(start, length))
            boxes.append({run.boundingRect().x(), line * m_lineSpacing, run.boundingRect().width(), m_lineSpacing});
    }
    return boxes;
}

qsizetype Lettering::lineAt(double y) const
{
    return qsizetype(std::clamp(y / m_lineSpacing, 0.0, double(lineCount() - 1)));
}

QString Lettering::textOf(qsizetype line) const
{
    const QStringView whole = QStringView(m_text).sliced(m_starts[line], m_starts[line + 1] - 1 - m_starts[line]);
    qsizetype end = 0;
    for (int count = 0; count < maxLabelCharacters && end < whole.size(); ++count)
        end += whole[end].isHighSurrogate() ? 2 : 1;
    return whole.left(end).toString();
}

int Lettering::columnOf(qsizetype line, qsizetype position) const
{
    return int(asShaped(textOf(line).left(std::max<qsizetype>(position - m_starts[line], 0))).size());
}

std::unique_ptr<QTextLayout> Lettering::shaped(qsizetype line) const
{
    const QString text = textOf(line);
    auto layout = std::make_unique<QTextLayout>(asShaped(text), m_font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->setFormats(emojiRanges(text));
    layout->beginLayout();
    layout->createLine();
    layout->endLayout();
    return layout;
}

} // namespace sfumato
