#pragma once

#include "recipe/step.h"

namespace sfumato {

/// A reason to doubt that a redaction hides what it was meant to, or a rule of another step that finds nothing.
struct RedactionWarning {
    enum class Cause { SwitchedOff, OtherSize, HidesNothing };

    Cause cause;
    StepId step;
    QString text; ///< A whole sentence.

    bool operator==(const RedactionWarning&) const = default;
};
using RedactionWarnings = QList<RedactionWarning>;

/// The frames or pages of a source that has several.
struct JudgedFrames {
    int count = 1;
    FrameRange written;
    QList<QSize> pageSizes; ///< Empty for an animation.
};

/// For the stack on a source of this size. Shapes that await a search are not judged, and a rule is taken to hold what
/// it finds in any of the frames. It may decode mask pictures.
RedactionWarnings redactionWarnings(const Stack& stack, QSize source, const JudgedFrames& frames = {});

/// Whether this rule of the mask warns. The rules of a step stand in for one another, since a picture need not hold
/// every kind of thing; but words that the user has named must be found.
bool findsTooLittle(const Shape& rule, const Mask& mask, QSize source);

QStringList textsOf(const RedactionWarnings& warnings);

} // namespace sfumato
