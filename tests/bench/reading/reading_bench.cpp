// Measures how well and how fast secrets and codes are found in invented 1080p screenshots. Prints Markdown tables.
//
//   sfumato-reading-bench [FIRST_SEED [COUNT]] [--wrong]
//
// --wrong also lists each secret that was missed and each other word that was covered.

#include "detect/codes/codes.h"
#include "detect/support/screenshot.h"
#include "detect/support/symbols.h"
#include "detect/text/read_text.h"
#include "detect/text/secrets.h"

#include <QElapsedTimer>
#include <QFontDatabase>
#include <QGuiApplication>

#include <ctime>
#include <iostream>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr QSize fullHd(1920, 1080);

void printRow(const QStringList& cells)
{
    std::cout << "| " << qPrintable(cells.join(" | ")) << " |\n";
}

void printHead(const QStringList& cells)
{
    std::cout << '\n';
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

QString share(int part, int all)
{
    return QString("%1% of %2").arg(100.0 * part / std::max(1, all), 0, 'f', 1).arg(all);
}

struct Timings {
    std::vector<double> wall, processor;

    void measure(const std::function<void()>& work)
    {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        work();
        processor.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        wall.push_back(timer.elapsed() / 1000.0);
    }

    void print(const QString& name)
    {
        QStringList cells{name};
        for (std::vector<double>* times : {&wall, &processor}) {
            std::ranges::sort(*times);
            cells << QString::number((*times)[times->size() / 2], 'f', 2) << QString::number(times->back(), 'f', 2);
        }
        printRow(cells);
    }
};

QStringList groupsOf(const Screenshot& shot)
{
    const char* size = shot.fontSize <= 13 ? "11 to 13 px" : shot.fontSize <= 18 ? "14 to 18 px" : "20 to 28 px";
    return {"All", size, "Layout: " + shot.layout, shot.dark ? "Theme: dark" : "Theme: light",
            shot.jpeg ? "Saved as JPEG" : "Saved without loss"};
}

void measureSecrets(int firstSeed, int count, const ScreenshotFonts& fonts, bool listWrong)
{
    std::map<QString, Coverage> groups;
    Timings secrets;
    Timings codes;
    Timings both;
    qsizetype falseCodes = 0;
    for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
        const Screenshot shot = inventScreenshot(seed, fullHd, fonts);
        std::vector<QRect> boxes;
        both.measure([&] {
            secrets.measure([&] {
                for (const TextFind& find : findSecrets(readText(shot.image)))
                    boxes.push_back(find.box);
            });
            codes.measure([&] { falseCodes += std::ssize(findCodes(shot.image)); });
        });
        const Coverage coverage = coverageOf(shot, boxes);
        for (const QString& group : groupsOf(shot))
            groups[group] += coverage;
        for (const Drawn& drawn : listWrong ? coverage.wrong : std::vector<Drawn>())
            printRow({QString::number(seed), shot.font, drawn.kind.isEmpty() ? "covered" : "missed", drawn.text});
    }
    printHead({"Screenshots", "Secrets wholly covered", "Other words covered"});
    for (const auto& [name, coverage] : groups)
        printRow({name, share(coverage.hidden, coverage.secrets), share(coverage.harmed, coverage.words)});
    printHead({"Seconds", "Wall, median", "Wall, most", "CPU, median", "CPU, most"});
    secrets.print("Secrets");
    codes.print("Codes");
    both.print("Both");
    std::cout << "\nCodes found where there are none: " << falseCodes << '\n';
}

/// Four symbols at a time, on top of a screenshot.
void measureCodes(int seed, const ScreenshotFonts& fonts)
{
    const QImage background = inventScreenshot(seed, fullHd, fonts).image.toQImage().convertedTo(QImage::Format_RGB32);
    const std::array<std::pair<const char*, SymbolStyle>, 4> styles{{{"2 px modules", {2}},
                                                                     {"Light on dark", {3, true}},
                                                                     {"2.5 px, turned 90°", {2.5, false, 90}},
                                                                     {"Tilted 7°", {3.3, false, 7}}}};
    QStringList head{"Wholly covered, of 2 (plain and JPEG)"};
    for (const auto& style : styles)
        head << style.first;
    printHead(head);
    for (const QString& format : symbolFormats()) {
        QImage canvas = background.copy();
        std::vector<QRect> symbols;
        for (const auto& style : styles) {
            const int place = std::ssize(symbols);
            symbols.push_back(drawSymbol(canvas, {260 + 440 * place, 300 + 450 * (place % 2)}, format, style.second));
        }
        const std::array finds{findCodes(Image::fromQImage(canvas)),
                               findCodes(Image::fromQImage(throughJpeg(canvas, 70)))};
        QStringList cells{format};
        for (const QRect& symbol : symbols) {
            cells << QString::number(std::ranges::count_if(finds, [&](const std::vector<QRect>& boxes) {
                return std::ranges::any_of(boxes, [&](const QRect& box) { return box.contains(symbol); });
            }));
        }
        printRow(cells);
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const bool listWrong = arguments.removeAll("--wrong") > 0;
    const int firstSeed = arguments.value(1, "1000").toInt();
    const int count = std::max(1, arguments.value(2, "48").toInt());

    const ScreenshotFonts fonts{{"DejaVu Sans Mono", "Liberation Mono", "JetBrains Mono"},
                                {"DejaVu Sans", "Liberation Sans", "Liberation Serif", "Open Sans", "Inter"}};
    for (const QString& family : fonts.fixed + fonts.proportional) {
        if (!QFontDatabase::hasFamily(family)) {
            std::cerr << "The font " << qPrintable(family) << " is not installed; ./dev bench secrets installs it.\n";
            return 1;
        }
    }
    measureSecrets(firstSeed, count, fonts, listWrong);
    measureCodes(firstSeed, fonts);
}
