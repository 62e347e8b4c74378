#pragma once

#include <QtGlobal>

namespace sfumato::test {

/// The bytes that this process has allocated and not freed, as the allocator in use counts them.
qint64 allocatedBytes();

} // namespace sfumato::test
