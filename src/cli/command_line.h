#pragma once

namespace sfumato {

/// All of sfumato-cli. Returns the exit code.
int runCommandLine(int argc, char** argv);

} // namespace sfumato
