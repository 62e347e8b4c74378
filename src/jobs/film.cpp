#include "jobs/film.h"

#include "core/hash.h"
#include "mask/finds.h"
#include "mask/shape_type.h"
#include "model/geometry.h"
#include "model/searches.h"

#include <QScopeGuard>

namespace sfumato {
namespace {

constexpr int heldFrames = 2;

quint64 keyOf(const Image& image)
{
    Hasher hasher;
    hasher.add(image.width());
    for (int y = 0; y < image.height(); ++y)
        hasher.add(std::span(image.row(y), std::size_t(image.width()) * image.format().bytesPerPixel()));
    return hasher.result();
}

/// Whatever channels each has.
bool looksTheSame(const Image& first, const Image& second)
{
    const auto plain = [](const Image& image) { return image.toQImage().convertToFormat(QImage::Format_RGBA64); };
    return plain(first) == plain(second);
}

Stack redactionsIn(Stack stack)
{
    stack.removeIf([](const Step& step) { return !step.filter->redacts; });
    return stack;
}

void hold(Shape& shape, Find find, bool isFromNeighbour, bool isOff)
{
    const auto isEqual = [&](const Find& listed) { return listed.box == find.box && listed.tilt == find.tilt; };
    const auto isSameThing = [&](const Find& listed) {
        return listed.box.contains(find.box.center()) && find.box.contains(listed.box.center()) &&
               isSpared(shape, listed) == isOff;
    };
    if (std::ranges::any_of(shape.finds, isEqual))
        return;
    find.isEcho = isFromNeighbour && std::ranges::any_of(shape.finds, isSameThing);
    shape.finds << find;
    if (isOff)
        shape.spared << find.box;
}

} // namespace

Shot Film::shot(const Recipe& recipe, int index, const Progress& progress)
{
    while (!m_turn.try_lock_for(std::chrono::milliseconds(20)))
        throwIfStopped(progress.stop);
    const std::scoped_lock turn(std::adopt_lock, m_turn);

    m_current = index;
    std::erase_if(m_stills,
                  [&](const auto& each) { return each.first != 0 && std::abs(each.first - index) > 2 * reach(); });
    const Still& shown = still(index, progress);
    Recipe here = withHeldFinds(recipe, inFrame(rulesAt(recipe, index, progress), index), index, true, progress);
    here = shown.finder->completed(withHeldFinds(recipe, here, index, false, progress), {progress.stop});

    // A step that grows the canvas in some frames must not change their size.
    const QSize size = shown.source.picture.size();
    if (const QRect all = croppedBounds(size, fittedTo(recipe, size));
        !m_source.frames.isPaged() && all != croppedBounds(size, here)) {
        here.framing.crop = all;
        here.framing.pads = true;
    }
    return {shown.source, here, shown.finder, index, shown.key};
}

RedactionWarnings Film::warnings(const Recipe& recipe, FrameRange written, const Progress& progress) const
{
    const FrameTable& table = m_source.frames;
    const QSize size = m_source.picture.size();
    Film reading(this);
    Stack stack = recipe.stack;
    for (qsizetype place = 0; place < stack.size(); ++place) {
        Step& step = stack[place];
        const FrameRange frames = step.frames & written & FrameRange{1, table.count()};
        if (!step.enabled || frames.isEmpty())
            continue;
        // What a rule holds was found in the first frame.
        for (Shape& shape : step.mask.shapes) {
            if (!(shape.frames & frames).covers(0))
                shape.finds.clear();
        }
        const auto wantsFinds = [&](const Shape& shape) {
            return shape.type->hasFinds() && !(shape.frames & frames).isEmpty() &&
                   findsTooLittle(shape, step.mask, size);
        };
        for (int index = frames.first - 1; index < frames.last && std::ranges::any_of(step.mask.shapes, wantsFinds);
             ++index) {
            progress.report(1.0 * index / frames.last);
            const Step found = reading.shot(recipe, index, {progress.stop}).recipe.stack[place];
            for (Shape& shape : step.mask.shapes) {
                const bool hasNone = shape.type->hasFinds() && shape.finds.isEmpty() && found.enabled;
                if (const Shape* here = hasNone ? withId(found.mask.shapes, shape.id) : nullptr)
                    shape = *here;
            }
        }
    }
    return redactionWarnings(stack, size, {table.count(), written, table.pageSizes});
}

int Film::reach() const
{
    return m_source.frames.isPaged() ? 0 : heldFrames;
}

/// That frame, and then those whose finds are held in it.
QList<int> Film::framesAround(int index) const
{
    QList<int> frames{index};
    for (int near = std::max(index - reach(), 0); near <= index + reach() && near < m_source.frames.count(); ++near) {
        if (near != index)
            frames << near;
    }
    return frames;
}

const Film::Still& Film::still(int index, const Progress& progress)
{
    constexpr int farthestWorthReadingOn = 16;
    if (!m_stills.contains(index) &&
        (!m_reader || m_reader->position() > index || m_reader->position() + farthestWorthReadingOn < index))
        m_reader.emplace(m_source, index);
    while (!m_stills.contains(index)) {
        auto failing = qScopeGuard([this] { m_reader.reset(); });
        const int read = m_reader->position();
        const Source frame = m_reader->next(progress.stop);
        if (read == 0)
            m_source.waitUntilDecoded({progress.stop});
        failing.dismiss();
        if (read != index && std::abs(read - m_current) > 2 * reach())
            continue;
        const Image& pixels = frame.picture.pixels->image();
        m_stills.try_emplace(read, Still{frame, std::make_shared<ShapeFinder>(frame), keyOf(pixels),
                                         read == 0 && looksTheSame(pixels, m_source.picture.pixels->image())});
    }
    return m_stills.at(index);
}

/// With the steps and shapes of all frames.
Recipe Film::rulesAt(const Recipe& recipe, int index, const Progress& progress)
{
    const Still& here = still(index, progress);
    Recipe rules = fittedTo(recipe, here.source.picture.size());
    if (!here.isTheSource)
        rules.stack = asRules(rules.stack);
    return rules;
}

/// `here` with the finds of its redactions, or with those of its other steps.
Recipe Film::withHeldFinds(const Recipe& recipe, Recipe here, int index, bool redacts, const Progress& progress)
{
    if (!redacts) {
        // Their answers are a part of the other steps' questions.
        Recipe hiding = here;
        for (Step& step : hiding.stack)
            step.enabled = step.enabled && step.filter->redacts;
        hiding = still(index, progress).finder->completed(hiding, {progress.stop});
        for (qsizetype place = 0; place < here.stack.size(); ++place)
            here.stack[place].mask = hiding.stack[place].mask;
    }
    for (qsizetype place = 0; place < here.stack.size(); ++place) {
        Step& step = here.stack[place];
        if (!step.enabled || step.filter->redacts != redacts)
            continue;
        for (Shape& shape : step.mask.shapes) {
            if (!shape.type->hasFinds())
                continue;
            const Shape& corrected = *withId(recipe.stack[place].mask.shapes, shape.id);
            shape.finds.clear();
            shape.spared.clear();
            for (const int near : framesAround(index)) {
                for (const Find& find : searched(recipe, place, shape.id, near, progress).finds)
                    hold(shape, find, near != index, staysOff(corrected, find, index, progress));
            }
            shape.answered = shape.question();
        }
    }
    return here;
}

/// One shape of the recipe, with what it finds in that frame alone.
Shape Film::searched(const Recipe& recipe, qsizetype step, ShapeId shape, int index, const Progress& progress)
{
    const Still& here = still(index, progress);
    const Recipe rules = rulesAt(recipe, index, progress);
    Step asking = rules.stack[step];
    asking.enabled = true;
    asking.mask.shapes = {*withId(rules.stack[step].mask.shapes, shape)};
    Recipe asked;
    if (!asking.filter->redacts)
        asked = here.finder->completed(
            {redactionsIn(withHeldFinds(recipe, inFrame(rules, index), index, true, progress).stack)}, {progress.stop});
    asked.stack = withRedactionsNoted(asked.stack << asking);

    Shape found = asked.stack.last().mask.shapes.first();
    if (found.awaitsSearch()) {
        found.finds = m_finds->get(hashOf(here.key, found.question()), progress.stop, [&] {
            return here.finder->completed(asked, {progress.stop}).stack.last().mask.shapes.first().finds;
        });
    }
    return found;
}

bool Film::staysOff(const Shape& shape, const Find& find, int index, const Progress& progress)
{
    const auto holdsIt = [&](const QRectF& box) { return box.contains(find.box.center()); };
    if (std::ranges::none_of(shape.spared, holdsIt))
        return false;
    const Image& first = m_source.picture.pixels->image();
    const Image& here = still(index, progress).source.picture.pixels->image();
    m_source.waitUntilDecoded({progress.stop});
    const QRect box = find.box.toAlignedRect() & first.rect() & here.rect();
    return !box.isEmpty() && looksTheSame(first.part(box), here.part(box));
}

} // namespace sfumato
