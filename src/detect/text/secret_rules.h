#pragma once

#include "detect/text/passage.h"
#include "detect/text/secret_kind.h"

namespace sfumato::reading {

struct SecretMatch {
    Stretch stretch;
    QString kind;
    double confidence = 0;
};

/// Whatever in a misread line may be a secret. Matches of several kinds may overlap.
std::vector<SecretMatch> secretsIn(const QString& text);

} // namespace sfumato::reading
