// Usage: sfumato-seek-bench FILE INDEX...
// Prints the milliseconds that it takes to open the file and show its first frame, and then to go to each of those.

#include "io/media/media.h"

#include <QElapsedTimer>

#include <cstdio>

int main(int argc, char** argv)
{
    QElapsedTimer timer;
    timer.start();
    sfumato::Media media(sfumato::openSource(argv[1]), 1);
    for (int argument = 1; argument < argc; ++argument, timer.start()) {
        media.frame(argument == 1 ? 0 : QByteArray(argv[argument]).toInt());
        std::printf("%.2f\n", double(timer.nsecsElapsed()) / 1e6);
    }
}
