#include "core/text.h"
#include "filters/catalogue.h"
#include "plan/gaussian.h"

namespace sfumato {

Filter blurFilter()
{
    using enum Parameter::Kind;
    using enum Parameter::Section;
    constexpr auto logarithmic = Parameter::Slider::Logarithmic;
    return {
        .name = "blur",
        .title = Text::tr("Blur"),
        .summary = Text::tr("Gaussian blur, exact at any size"),
        .parameters =
            {
                {.name = "sigma",
                 .label = Text::tr("Sigma"),
                 .help = Text::tr("How far the blur spreads: the standard deviation of the bell curve"),
                 .initial = 4.0,
                 .maximum = 2000,
                 .unit = Text::tr("px"),
                 .slider = logarithmic},
                {.name = "radius",
                 .label = Text::tr("Radius"),
                 .help =
                     Text::tr("Where the bell curve is cut off. Auto is four times sigma, which cuts nothing visible"),
                 .kind = Integer,
                 .maximum = 8000,
                 .unit = Text::tr("px"),
                 .slider = logarithmic,
                 .automatic = [](const Arguments& blur) { return double(automaticRadius(blur.number("sigma"))); }},
                {.name = "mask-mode",
                 .label = Text::tr("Mask mode"),
                 .help =
                     Text::tr("Isolate keeps the protected part from bleeding into the blur. Mix fades between sharp "
                              "and blurred. Depth varies the size of the blur with the mask"),
                 .kind = Choice,
                 .initial = QString("isolate"),
                 .choices = {{"isolate", Text::tr("Isolate")}, {"mix", Text::tr("Mix")}, {"depth", Text::tr("Depth")}},
                 .section = Masked},
                {.name = "sigma-y",
                 .label = Text::tr("Vertical sigma"),
                 .help = Text::tr("A different sigma for the vertical direction. Auto is the same as sigma"),
                 .maximum = 2000,
                 .unit = Text::tr("px"),
                 .slider = logarithmic,
                 .automatic = [](const Arguments& blur) { return blur.number("sigma"); },
                 .section = Advanced},
                {.name = "iterations",
                 .label = Text::tr("Iterations"),
                 .help = Text::tr("How many times both passes are repeated"),
                 .kind = Integer,
                 .initial = 1.0,
                 .minimum = 1,
                 .maximum = 32,
                 .section = Advanced},
                {.name = "spread",
                 .label = Text::tr("Spread"),
                 .help = Text::tr("The distance between taps, called blur size in game shaders"),
                 .initial = 1.0,
                 .minimum = 0.1,
                 .maximum = 16,
                 .unit = Text::tr("px"),
                 .slider = logarithmic,
                 .section = Advanced},
                {.name = "downsample",
                 .label = Text::tr("Downsample"),
                 .help =
                     Text::tr("Shrinks the picture by this factor, blurs it there and enlarges it again, as games do"),
                 .kind = Integer,
                 .initial = 1.0,
                 .minimum = 1,
                 .maximum = 16,
                 .section = Advanced},
                {.name = "edge",
                 .label = Text::tr("Edge"),
                 .help = Text::tr("What lies outside the picture"),
                 .kind = Choice,
                 .initial = QString("clamp"),
                 .choices = {{"clamp", Text::tr("Clamp")},
                             {"mirror", Text::tr("Mirror")},
                             {"wrap", Text::tr("Wrap")},
                             {"transparent", Text::tr("Transparent")}},
                 .section = Advanced},
                {.name = "light",
                 .label = Text::tr("Light"),
                 .help = Text::tr("Linear mixes light as a lens does. Encoded mixes the stored values, as CSS and most "
                                  "game shaders do"),
                 .kind = Choice,
                 .initial = QString("linear"),
                 .choices = {{"linear", Text::tr("Linear")}, {"encoded", Text::tr("Encoded")}},
                 .section = Advanced},
            },
    };
}

} // namespace sfumato
