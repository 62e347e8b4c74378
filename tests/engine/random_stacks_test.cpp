#include "engine_support/reference.h"
#include "engine_support/rig.h"

#include <QGuiApplication>
#include <QRandomGenerator>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

class Dice {
public:
    explicit Dice(int seed) : m_random(seed) {}

    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    QString oneOf(const QStringList& options) { return options[between(0, static_cast<int>(options.size()) - 1)]; }
    QString length() { return oneOf({"0", "0.2", "1", "3", "6", "11", "24", "70", "400"}); }

    /// Only filters that do not magnify differences, so that any two ways to render them stay close.
    QString step()
    {
        const QString mode = "mask-mode=" + oneOf({"isolate", "mix", "depth"});
        const QString blur =
            QString("blur:sigma=%1,sigma-y=%2,edge=%3,iterations=%4,downsample=%5,%6")
                .arg(length(), oneOf({"auto", length()}), oneOf({"clamp", "mirror", "wrap", "transparent"}),
                     oneOf({"1", "1", "3"}), oneOf({"1", "1", "5"}), mode);
        const QString filter =
            oneOf({blur, blur, blur, QString("motion:sigma=%1,angle=%2").arg(length()).arg(between(-180, 180)),
                   QString("lens:radius=%1,highlights=0,%2").arg(length(), mode),
                   QString("shadow:sigma=%1,x=%2,y=%3,grow=%4")
                       .arg(between(0, 9))
                       .arg(between(-90, 90))
                       .arg(between(-90, 90))
                       .arg(oneOf({"true", "false"})),
                   "redact:style=" + oneOf({"frost", "mosaic"})});
        const QString band =
            QString("@band:x=40,y=50,angle=%1,width=20,feather=%2").arg(between(0, 180)).arg(between(0, 200));
        return filter + (filter.startsWith("redact") || between(0, 1) == 0 ? band : "");
    }

    Framing framing()
    {
        Framing framing{.quarterTurns = between(0, 3)};
        if (between(0, 2) == 0)
            framing.crop = QRect(between(-9, 50), between(-9, 50), between(1, 300), between(1, 300));
        if (between(0, 2) == 0)
            framing.size = QSize(between(1, 300), between(1, 300));
        return framing;
    }

private:
    QRandomGenerator m_random;
};

} // namespace

/// Rings, borders and kept nodes interact in more ways than can be listed, so seeded stacks try them.
class RandomStacksTest : public QObject {
    Q_OBJECT

private slots:
    void resultDependsOnNeitherRegionNorBackEnd()
    {
        const int count = qEnvironmentVariable("SFUMATO_RANDOM_STACKS", "150").toInt();
        for (int seed = 0; seed < count; ++seed) {
            Dice dice(seed);
            const QSize size(dice.between(1, seed % 5 == 0 ? 1100 : 150), dice.between(1, seed % 7 == 0 ? 900 : 150));
            QStringList steps(dice.between(1, 3));
            std::ranges::generate(steps, [&] { return dice.step(); });
            const ImageRequest request{Picture::finished(hardPicture(size, {dice.between(1, 4), 8})),
                                       {recipeOf(steps.join('+')).stack, dice.framing()}};
            const QString name = QString("seed %1, %2").arg(seed).arg(steps.join('+'));
            const Image whole = Rig::cpu().render(request);

            const QPoint corner(dice.between(0, whole.width() - 1), dice.between(0, whole.height() - 1));
            const QRect region = QRect(corner, QSize(dice.between(1, 200), dice.between(1, 200))) & whole.rect();
            const ViewRequest view{request.picture, request.recipe, whole.size(), region};
            VERIFY_WITHIN(levelsApart(Rig::cpu().render(view), whole.part(region)), 1.001, name);
            if (seed % 5 == 1)
                VERIFY_WITHIN(levelsApart(Rig(0, 0, "gl compute").render(request), whole), 2, name);

            const QSize small = (whole.size() / dice.between(1, 9)).expandedTo({1, 1});
            QCOMPARE(
                Rig::cpu().render(ViewRequest{request.picture, request.recipe, small, {QPoint(), small}, true}).size(),
                small);
        }
    }
};

QTEST_MAIN_WRAPPER(RandomStacksTest, const QGuiApplication application(argc, argv);)
#include "random_stacks_test.moc"
