#include "detect/support/screenshot.h"

#include "detect/support/invented.h"

#include <QBuffer>
#include <QPainter>

namespace sfumato::test {
namespace {

struct Theme {
    QColor paper, panel, rule, text, dim, link, accent;
};

const std::array<Theme, 4> themes{{
    {"#ffffff", "#f1f3f5", "#c8ccd0", "#1f2328", "#6e7781", "#0b57d0", "#1a7f37"},
    {"#fdf6e3", "#eee8d5", "#b8b29f", "#586e75", "#839496", "#268bd2", "#cb4b16"},
    {"#1e1e1e", "#2d2d30", "#4a4a4a", "#d4d4d4", "#8b949e", "#58a6ff", "#ce9178"},
    {"#300a24", "#45203a", "#705068", "#ffffff", "#aaa0a8", "#729fcf", "#8ae234"},
}};

class Typist {
public:
    Typist(Screenshot& shot, QImage& canvas, Inventor& inventor, const Theme& theme)
        : m_shot(shot), m_painter(&canvas), m_invent(inventor), m_theme(theme), m_area(canvas.rect())
    {
        canvas.fill(theme.paper);
        m_painter.setFont(fontOfSize(shot.font, shot.fontSize));
        m_painter.fillRect(0, 0, canvas.width(), 2 * shot.fontSize, theme.panel);
        m_at = QPointF(12, 1.4 * shot.fontSize);
        m_area.adjust(12, 0, -12, -shot.fontSize / 2);
        words("File Edit View Help", theme.text);
        m_at = QPointF(12, 3.6 * shot.fontSize);
    }

    void terminal()
    {
        m_leading = m_painter.fontMetrics().height() + m_invent.between(0, 2);
        m_area.setWidth(std::min<int>(m_area.width(), m_invent.between(80, 130) * advance("m")));
        m_cutsWords = true;
        for (; hasRoom(4); newLine()) {
            const InventedSecret secret = m_invent.secret();
            const int form = m_invent.between(0, 8);
            if (form == 0) {
                words("admin@build:~$", m_theme.accent);
                words("export", m_theme.text);
                put(secret.label.toUpper().replace(' ', '_') + '=', {}, m_theme.text);
                put(secret.value, secret.kind, m_theme.text);
            } else if (form == 1) {
                words('"' + secret.label.toLower().replace(' ', '_') + "\":", m_theme.link);
                put("\"", {}, m_theme.accent);
                put(secret.value, secret.kind, m_theme.accent);
                put("\",", {}, m_theme.accent);
            } else if (form <= 4) {
                words(m_invent.filled("2025-03-1# 0#:1#:2#"), m_theme.dim);
                sentence(secret, m_invent.between(1, 10));
            } else if (form <= 7) {
                words(m_invent.filler(m_invent.between(2, 10)), m_theme.text);
            }
        }
    }

    void prose()
    {
        m_leading = 1.5 * m_shot.fontSize;
        m_area.setWidth(std::min(m_area.width(), m_invent.between(36, 60) * m_shot.fontSize));
        for (; hasRoom(6); newLine(), newLine()) {
            for (int count = 0; count < 2; ++count)
                sentence(m_invent.secret(), m_invent.between(4, 12));
        }
    }

    void table()
    {
        m_leading = m_shot.fontSize * m_invent.between(16, 26) / 10.0;
        const int size = m_shot.fontSize;
        const bool grid = m_invent.between(0, 1);
        const std::array columns{0, 9 * size, 20 * size, 58 * size};
        for (int row = 0; hasRoom(1); ++row, newLine()) {
            const QRectF band(0, m_at.y() - 0.35 * size - m_leading / 2, m_area.right(), m_leading);
            const bool selected = row % 9 == 4;
            m_painter.fillRect(band, selected ? QColor("#2563eb") : row % 2 ? m_theme.panel : m_theme.paper);
            m_painter.fillRect(QRectF(band.topLeft(), QSizeF(band.width(), 1)), m_theme.rule);
            const InventedSecret secret = m_invent.secret();
            const std::array cells{m_invent.filled("2025-0#-2#"), secret.label, secret.value, m_invent.filler(2)};
            for (std::size_t column = 0; column < cells.size(); ++column) {
                m_at.setX(m_area.left() + columns[column]);
                if (m_at.x() + advance(cells[column]) + size > m_area.right())
                    break;
                if (grid)
                    m_painter.fillRect(QRectF(m_at.x() - 6, band.top(), 1, band.height()), m_theme.rule);
                const QColor color = selected ? Qt::white : m_theme.text;
                if (column == 2)
                    put(secret.value, secret.kind, color);
                else
                    words(cells[column], color);
            }
        }
    }

    void form()
    {
        const int size = m_shot.fontSize;
        m_leading = 2 * size;
        const QRect all = m_area;
        const double top = m_at.y();
        for (int left = all.left(); left == all.left() || left + 44 * size < all.right(); left += 48 * size) {
            m_area.setLeft(left);
            for (m_at = QPointF(left, top); hasRoom(3); newLine()) {
                const InventedSecret secret = m_invent.secret();
                words(secret.label, m_theme.dim);
                newLine();
                m_painter.setPen(m_theme.rule);
                m_painter.setBrush(m_theme.panel);
                m_painter.drawRoundedRect(QRectF(left, m_at.y() - 1.25 * size, 43 * size, 1.8 * size), 4, 4);
                m_at.rx() += 8;
                put(secret.value, secret.kind, m_theme.text);
                newLine();
                words(m_invent.filler(6), m_theme.dim);
            }
        }
    }

private:
    [[nodiscard]] double advance(const QString& text) const
    {
        return QFontMetricsF(m_painter.font()).horizontalAdvance(text);
    }
    [[nodiscard]] bool hasRoom(int lines) const { return m_at.y() + (lines - 1) * m_leading < m_area.bottom(); }
    void newLine() { m_at = QPointF(m_area.left(), m_at.y() + m_leading); }

    void put(const QString& text, const QString& kind, const QColor& color)
    {
        Drawn drawn{kind, text};
        m_painter.setPen(color);
        if (!m_cutsWords && m_at.x() + advance(text) > m_area.right() && m_at.x() > m_area.left() + 8)
            newLine();
        for (QString rest = text; !rest.isEmpty();) {
            QString part = rest;
            while (!part.isEmpty() && m_at.x() + advance(part) > m_area.right() + 1)
                part.chop(1);
            if (!part.trimmed().isEmpty() && hasRoom(1))
                drawn.boxes.push_back(drawInk(m_painter, m_at, part));
            m_at.rx() += advance(part);
            rest.remove(0, part.size());
            if (!rest.isEmpty())
                newLine();
        }
        if (!drawn.boxes.empty() && std::ranges::any_of(text, [](QChar each) { return each.isLetterOrNumber(); }))
            m_shot.drawn.push_back(drawn);
    }

    void words(const QString& text, const QColor& color)
    {
        for (const QString& word : text.split(' ')) {
            put(word, {}, color);
            m_at.rx() += advance(" ");
        }
    }

    void sentence(const InventedSecret& secret, int wordsBefore)
    {
        words(m_invent.filler(wordsBefore), m_theme.text);
        if (secret.needsLabel || m_invent.between(0, 2) == 0)
            words(secret.label + ':', m_theme.text);
        const bool link = secret.kind == "email" && !m_cutsWords;
        put(secret.value, secret.kind, link ? m_theme.link : m_theme.text);
        if (link)
            m_painter.fillRect(QRectF(m_at.x() - advance(secret.value), qRound(m_at.y()) + 1, advance(secret.value), 1),
                               m_theme.link);
        m_at.rx() += advance(" ");
        words(m_invent.filler(m_invent.between(1, 3)), m_theme.text);
    }

    Screenshot& m_shot;
    QPainter m_painter;
    Inventor& m_invent;
    const Theme& m_theme;
    QRect m_area;
    QPointF m_at;
    double m_leading = 0;
    bool m_cutsWords = false;
};

} // namespace

QFont fontOfSize(const QString& family, int pixels)
{
    QFont font(family);
    font.setPixelSize(pixels);
    return font;
}

QRect drawInk(QPainter& painter, QPointF origin, const QString& text)
{
    const QPoint start = origin.toPoint();
    painter.drawText(start, text);

    const int size = painter.font().pixelSize();
    QImage alone(painter.fontMetrics().horizontalAdvance(text) + 2 * size, 3 * size, QImage::Format_RGB32);
    alone.fill(Qt::white);
    const QPoint inset(size, 2 * size);
    QPainter own(&alone);
    own.setFont(painter.font());
    own.drawText(inset, text);
    own.end();
    QRect box;
    for (int y = 0; y < alone.height(); ++y) {
        for (int x = 0; x < alone.width(); ++x) {
            if (qGray(alone.pixel(x, y)) < 224)
                box |= QRect(x, y, 1, 1);
        }
    }
    return box.translated(start - inset);
}

QImage throughJpeg(const QImage& image, int quality)
{
    QBuffer buffer;
    image.save(&buffer, "JPEG", quality);
    return QImage::fromData(buffer.data());
}

Screenshot inventScreenshot(quint32 seed, QSize size, const ScreenshotFonts& fonts)
{
    static const std::array<std::pair<const char*, void (Typist::*)()>, 4> layouts{{{"terminal", &Typist::terminal},
                                                                                    {"table", &Typist::table},
                                                                                    {"form", &Typist::form},
                                                                                    {"prose", &Typist::prose}}};
    Inventor invent(seed);
    const auto& [name, draw] = layouts[seed % layouts.size()];
    const Theme& theme = themes[invent.between(0, themes.size() - 1)];
    Screenshot shot{.layout = name,
                    .font = invent.oneOf((draw == &Typist::terminal ? fonts.fixed : fonts.proportional).join('|')),
                    .fontSize = invent.oneOf("11|12|13|14|15|16|18|20|24|28").toInt(),
                    .dark = theme.paper.lightness() < 128,
                    .jpeg = invent.between(0, 2) == 0};
    QImage canvas(size, QImage::Format_RGB32);
    std::invoke(draw, Typist(shot, canvas, invent, theme));
    shot.image = Image::fromQImage(shot.jpeg ? throughJpeg(canvas, invent.between(60, 85)) : canvas);
    return shot;
}

Coverage& Coverage::operator+=(const Coverage& other)
{
    secrets += other.secrets;
    hidden += other.hidden;
    words += other.words;
    harmed += other.harmed;
    wrong.insert(wrong.end(), other.wrong.begin(), other.wrong.end());
    return *this;
}

Coverage coverageOf(const Screenshot& screenshot, const std::vector<QRect>& finds)
{
    QRegion covered;
    for (const QRect& find : finds)
        covered += find;
    Coverage coverage;
    for (const Drawn& drawn : screenshot.drawn) {
        int all = 0;
        int under = 0;
        for (const QRect& box : drawn.boxes) {
            all += box.width() * box.height();
            for (const QRect& part : covered& box)
                under += part.width() * part.height();
        }
        const bool secret = !drawn.kind.isEmpty();
        const bool hit = secret ? under == all : 4 * under > all;
        ++(secret ? coverage.secrets : coverage.words);
        (secret ? coverage.hidden : coverage.harmed) += hit;
        if (hit != secret)
            coverage.wrong.push_back(drawn);
    }
    return coverage;
}

} // namespace sfumato::test
