#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QTextLayout>

#include <memory>

namespace sfumato {

/// The most that a text mark takes from the keyboard or the command line, and the most that is drawn of one line.
constexpr int maxLabelCharacters = 10'000;

/// Plain text, set at one size so that it is the same at every zoom. (0, 0) is its top left corner. Lines are shaped
/// only when asked for. It must stay on its thread.
class Lettering {
public:
    static constexpr int fontSize = 200;

    /// A glyph that has colours of its own or no outline, as emoji do.
    struct Stamp {
        QImage picture; ///< Premultiplied sRGB. Equal glyphs share it.
        QRectF place;
    };
    struct Glyphs {
        QPainterPath letters;
        QPainterPath rim;
        QList<Stamp> stamps;
    };

    /// An empty `family` is the system's sans serif. Throws an Error if there are no fonts.
    Lettering(const QString& text, const QString& family);

    [[nodiscard]] const QFont& font() const { return m_font; }
    /// Those that reach into `visible`. Stamps are reduced to `scale` pixels a unit, and take `color` if they have
    /// none.
    [[nodiscard]] Glyphs glyphs(const QRectF& visible, double scale, const QColor& color) const;
    /// The box of its lines. Only the first maxLabelCharacters count for the width.
    [[nodiscard]] QRectF extent() const;

    // Positions are indices into the text.
    [[nodiscard]] QLineF caretAt(qsizetype position) const;
    [[nodiscard]] qsizetype positionAt(QPointF point) const;
    /// The boxes around a stretch of the text, in the lines that reach into `visible`.
    [[nodiscard]] QList<QRectF> boxesOf(qsizetype from, qsizetype to, const QRectF& visible) const;

private:
    [[nodiscard]] qsizetype lineCount() const { return m_starts.size() - 1; }
    [[nodiscard]] qsizetype lineAt(double y) const;
    [[nodiscard]] QString textOf(qsizetype line) const;
    /// Where `position` lies in the line as it is shaped.
    [[nodiscard]] int columnOf(qsizetype line, qsizetype position) const;
    [[nodiscard]] std::unique_ptr<QTextLayout> shaped(qsizetype line) const;

    QString m_text;
    QFont m_font;
    double m_ascent;
    double m_lineSpacing;
    QList<qsizetype> m_starts; ///< Of each line, and of the one that would follow.
};

} // namespace sfumato
