// Times the engine on raw RGBA pixels, for tests/bench/run. Prints the device, then the milliseconds of each case.
//
//   sfumato-engine-bench cpu|gl|resident PIXELS WIDTH HEIGHT RESULTS CASE...
//
// A case is "copy", or steps joined by "+", each of which may end in "@SHAPE". The pixels of case n go to RESULTS.n,
// unless RESULTS is "-".

#include "core/parallel.h"
#include "cpu/cpu_backend.h"
#include "filters/filter_input.h"
#include "gl/gl_backend.h"
#include "gl/gl_context.h"
#include "recipe/step_text.h"
#include "render/evaluator.h"
#include "render/renderer.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QOpenGLFunctions>

#include <cstring>
#include <iostream>

using namespace sfumato;

namespace {

/// The median of up to 15 runs, after one to warm up; fewer once they have taken two seconds.
double milliseconds(const std::function<void()>& work)
{
    work();
    std::vector<double> times;
    for (double total = 0; times.size() < 15 && total < 2000; total += times.back()) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Stack parseCase(const QString& text)
{
    Stack stack;
    for (const QString& part : text.split('+')) {
        stack.append(parseStep(part.section('@', 0, 0)));
        if (part.contains('@'))
            stack.back().mask.shapes.append(parseShape(part.section('@', 1), {}));
    }
    return stack;
}

double timeCopy(const Image& from, const Image& to)
{
    return milliseconds([&] {
        parallelFor(workerCount(), [&](int part) {
            const int top = from.height() * part / workerCount();
            std::memcpy(to.row(top), from.row(top),
                        from.row(from.height() * (part + 1) / workerCount()) - from.row(top));
        });
    });
}

/// From pixels to pixels, with planning, and with nothing cached.
double timeRender(Backend& backend, const Image& source, const Stack& stack, Image& result)
{
    return milliseconds([&] {
        std::optional<ProgressiveImage> target;
        const auto supply = [&](QSize size, PixelFormat format) -> ProgressiveImage& {
            if (result.size() != size || result.format() != format)
                result = Image(size, format);
            return target.emplace(result, 0);
        };
        Renderer(backend).render({Picture::finished(source), {stack, {}}}, supply, false, {});
    });
}

/// Treats the picture as one tile, so that it can stay on the device as one texture.
class UntiledGlBackend : public GlBackend {
public:
    [[nodiscard]] TileLimits limits() const override
    {
        TileLimits limits = GlBackend::limits();
        limits.pixels *= 32;
        limits.reads *= 16;
        return limits;
    }
};

/// From floats on the device to floats on the device, for a plan that is already made.
double timeResident(Backend& backend, const Picture& picture, const Step& step, const Image& result)
{
    Plan plan;
    const Layer input = Layer::ofSource(plan, picture, false, Light::Linear).settled(Keep::Always);
    const NodeId first = plan.pack(input.field().channels);
    const NodeId last =
        plan.pack(step.filter->apply({input, step.arguments, {1, 1}}).settled(Keep::Always).field().channels);
    const QRect area = input.bounds();

    SurfaceCache cache(qint64{1} << 32);
    Evaluator(backend, cache, plan.nodes(), first, area).compute(area, {});
    const quint64 key = plan.nodes()[first].key;
    const Surfaces resident = cache.find(key, area);
    const double time = milliseconds([&] {
        cache.clear();
        for (const auto& surface : resident)
            cache.insert(key, surface);
        Evaluator(backend, cache, plan.nodes(), last, area).compute(area, {});
        QOpenGLContext::currentContext()->functions()->glFinish();
    });
    Evaluator(backend, cache, plan.nodes(), last, area).encode(area, {.encodesSrgb = true}, result, {});
    return time;
}

void transferPixels(const QString& path, const Image& image, QIODevice::OpenModeFlag mode)
{
    QFile file(path);
    auto* bytes = reinterpret_cast<char*>(image.row(0));
    const qint64 size = image.bytesPerRow() * image.height();
    if (!file.open(mode) || (mode == QIODevice::ReadOnly ? file.read(bytes, size) : file.write(bytes, size)) != size)
        throw Error(path + ": " + file.errorString());
}

void runCases(Backend& backend, const QStringList& arguments)
{
    const Image source({arguments[3].toInt(), arguments[4].toInt()}, {});
    transferPixels(arguments[2], source, QIODevice::ReadOnly);
    const Picture picture = Picture::finished(source);
    Image result(source.size(), {});
    std::cout << qPrintable(backend.description()) << '\n';
    for (int index = 0; const QString& text : arguments.mid(6)) {
        if (text == "copy")
            std::cout << timeCopy(source, result) << '\n';
        else if (arguments[1] == "resident")
            std::cout << timeResident(backend, picture, parseStep(text), result) << '\n';
        else
            std::cout << timeRender(backend, source, parseCase(text), result) << '\n';
        if (arguments[5] != "-")
            transferPixels(arguments[5] + '.' + QString::number(index++), result, QIODevice::WriteOnly);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments(argv, argv + argc);
    if (arguments.size() < 7)
        throw UsageError("usage: sfumato-engine-bench cpu|gl|resident PIXELS WIDTH HEIGHT RESULTS CASE...");
    if (arguments[1] == "cpu") {
        CpuBackend backend;
        runCases(backend, arguments);
        return 0;
    }
    const QGuiApplication application(argc, argv);
    GlContext context;
    const GlContext::Use use(context);
    const auto backend = arguments[1] == "gl" ? std::make_unique<GlBackend>() : std::make_unique<UntiledGlBackend>();
    runCases(*backend, arguments);
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
