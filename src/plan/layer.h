#pragma once

#include "core/picture.h"
#include "plan/plan.h"

#include <QColor>

namespace sfumato {

/// Whether values are proportional to light, or as stored.
enum class Light { Linear, Encoded };

using Rgb = std::array<Expr, 3>;

/// The light in which the picture's pixels are read without any conversion.
inline Light storedLight(const Picture& picture)
{
    return picture.format().isFloat() ? Light::Linear : Light::Encoded;
}

/// A picture within a plan: red, green and blue multiplied by alpha, then alpha, in the source's colour space.
/// The plan and the picture must outlive it.
class Layer {
public:
    /// `opaque` says that the source's alpha, if it has any, is to be ignored.
    static Layer ofSource(Plan& plan, const Picture& picture, bool opaque, Light light);

    [[nodiscard]] Plan& plan() const { return *m_plan; }
    [[nodiscard]] const ColorSpace& space() const { return m_picture->space; }
    /// In source pixels, whatever the scale of a draft.
    [[nodiscard]] QSize sourceSize() const { return m_picture->size(); }
    [[nodiscard]] const Field& field() const { return m_field; }
    [[nodiscard]] QRect bounds() const { return m_field.bounds; }
    [[nodiscard]] Light light() const { return m_light; }
    /// What limits a colour in this light: 1, unless the picture holds more than white.
    [[nodiscard]] double ceiling() const
    {
        return m_light == Light::Linear || space().hasSrgbCurves() ? space().peak() : 1;
    }
    [[nodiscard]] const Expr& alpha() const { return m_field.channels[3]; }
    [[nodiscard]] Rgb premultiplied() const { return {m_field.channels[0], m_field.channels[1], m_field.channels[2]}; }
    /// Not multiplied by alpha.
    [[nodiscard]] Rgb color() const;

    /// Other content of the same light.
    [[nodiscard]] Layer with(Field field) const;
    [[nodiscard]] Layer withPremultiplied(const Rgb& premultiplied, const Expr& alpha) const;
    [[nodiscard]] Layer withColor(const Rgb& color) const;

    [[nodiscard]] Layer in(Light light) const;
    [[nodiscard]] Layer settled(Keep keep = Keep::Never) const;
    /// Blends towards `other`, which has the same light and bounds. Exactly this layer where `share` is 0.
    [[nodiscard]] Layer mixedWith(const Layer& other, const Expr& share) const;

    /// An sRGB colour in this layer's space and light.
    [[nodiscard]] Rgb valuesOf(const QColor& color) const;
    /// The weighted mean of a colour in this layer's space that matches its brightness.
    [[nodiscard]] Expr luminance(const Rgb& color) const;

private:
    Layer(Plan& plan, const Picture& picture) : m_plan(&plan), m_picture(&picture) {}

    Plan* m_plan;
    const Picture* m_picture;
    Field m_field;
    Light m_light = Light::Encoded;
    bool m_isSource = false; ///< The source can be read in either light at no extra cost.
};

/// Calls `function` with the red, then the green, then the blue of all `colors`.
template <typename Function, typename... Colors>
Rgb eachChannel(const Function& function, const Colors&... colors)
{
    return {function(colors[0]...), function(colors[1]...), function(colors[2]...)};
}

inline Expr largestChannel(const Rgb& color)
{
    return max(color[0], max(color[1], color[2]));
}

} // namespace sfumato
