#pragma once

#include "marks/mark.h"
#include "recipe/step.h"

#include <functional>

namespace sfumato {

/// Gives the oriented, stored values of the picture at a path, or throws an Error.
using MaskImageLoader = std::function<Image(const QString& path)>;

/// Reads `NAME[:key=value,...]`, as in "blur:sigma=4,opacity=0.5". Throws a UsageError.
Step parseStep(const QString& text);

/// Reads `SHAPE:key=value,...`. Throws a UsageError, or whatever `load` throws for the `path` of an image, which is
/// embedded at once.
Shape parseShape(const QString& text, const MaskImageLoader& load);

/// Reads `MARK:key=value,...`, in which `text` takes all the rest. Throws a UsageError.
Mark parseMark(const QString& text);

/// Reads `STYLE[:key=value,...]`. Throws a UsageError.
Arguments parseBackdrop(const QString& text);

} // namespace sfumato
