#include "core/error.h"
#include "filters/filter.h"
#include "recipe/step_text.h"
#include "shadergen/comparison.h"
#include "shadergen/equivalents.h"
#include "shadergen/kernel_export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace sfumato;

class KernelTest : public QObject {
    Q_OBJECT

    static bool near(double value, double expected, double tolerance)
    {
        return std::abs(value - expected) <= tolerance;
    }

    static ShaderBlur blurOf(const QString& step) { return ShaderBlur::of(parseStep(step), TapLayout::Separate); }

    static QJsonObject jsonOf(const QString& step)
    {
        return QJsonDocument::fromJson(exportKernelAsText(blurOf(step), "json").toUtf8()).object();
    }

private slots:
    void jsonListsTheWeightsFromTheCentre()
    {
        const QString text = exportKernelAsText({GaussianKernels{{.sigma = 1, .radius = 2}}}, "json");
        const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
        QCOMPARE(json["sigma"].toDouble(), 1);
        QCOMPARE(json["radius"].toInt(), 2);
        QCOMPARE(json["weights"].toArray().size(), 3);
        QVERIFY(near(json["weights"][0].toDouble(), 0.4026, 5e-5));
        QVERIFY(near(json["weights"][1].toDouble(), 0.2442, 5e-5));
        QVERIFY(near(json["weights"][2].toDouble(), 0.0545, 5e-5));
    }

    void followsTheArgumentsOfABlur()
    {
        Arguments blur(findFilter("blur")->parameters);
        blur.set("sigma", 2.1);
        QCOMPARE(BlurKernel::of(blur, Qt::Vertical).radius, 9);
        blur.set("sigma-y", 0.0);
        blur.set("radius", 5.0);
        QCOMPARE(BlurKernel::of(blur).radius, 5);
        QCOMPARE(BlurKernel::of(blur, Qt::Vertical).weights(), HalfKernel{1});
        QCOMPARE(BlurKernel::of(blur, Qt::Vertical).radius, 0);
    }

    void tapsSumToOneAndMergingNeverAddsReads()
    {
        for (const double sigma : {0.0, 0.01, 0.4, 1.778, 30.0, 2000.0})
            for (const int radius : {0, 1, 3, 8, 8000})
                for (const double spread : {0.1, 1.0, 1.5, 2.0, 15.3}) {
                    const BlurKernel kernel{.sigma = sigma, .radius = radius, .spread = spread};
                    for (const TapLayout layout : {TapLayout::Separate, TapLayout::Merged}) {
                        double sum = 0;
                        for (const ShaderTap& tap : shaderTaps(kernel, layout))
                            sum += tap.weight * (tap.offset == 0 ? 1 : 2);
                        QVERIFY(near(sum, 1, 1e-12));
                    }
                    QVERIFY(readsPerPass(kernel, TapLayout::Merged) <= readsPerPass(kernel, TapLayout::Separate));
                }
    }

    void countsTextureReads()
    {
        const BlurKernel kernel{.sigma = 2, .radius = 4, .iterations = 3, .downsample = 2};
        QCOMPARE(readsPerPass(kernel, TapLayout::Separate), 9);
        QCOMPARE(readsPerPass(kernel, TapLayout::Merged), 5);
        QCOMPARE(readsPerPixel({kernel}, TapLayout::Separate), 1 + 6 * 9 / 4.0 + 1);
    }

    void warnsOnlyWhenTheBellIsCutOff()
    {
        for (const double sigma : {0.0, 0.2, 1.0, 7.3, 2000.0})
            QCOMPARE(kernelWarning(GaussianKernels{{.sigma = sigma, .radius = automaticRadius(sigma)}}), QString());
        QVERIFY(near(BlurKernel{.sigma = 1000, .radius = 1000}.shareCutOff(), 0.3173, 5e-4));
        QVERIFY(kernelWarning(GaussianKernels{{.sigma = 10, .radius = 30}}).contains("Radius 40"));
        QVERIFY(kernelWarning(blurOf("blur:sigma=1,sigma-y=10,radius=30").kernel).contains("Radius 40"));
    }

    void convertsToOtherProgramsAndBack()
    {
        const QMap<QString, double> atSigmaSix{
            {"css-blur", 6}, {"css-box-shadow", 12}, {"android-radius", 9.5263}, {"krita-radius", 19}};
        QCOMPARE(std::ssize(blurMeasures()), atSigmaSix.size());
        for (const BlurMeasure& measure : blurMeasures()) {
            QVERIFY(near(*measure.fromSigma(6), atSigmaSix[measure.name], 1e-4));
            QVERIFY(near(measure.toSigma(atSigmaSix[measure.name]), 6, 1e-4));
            QCOMPARE(measure.toSigma(*measure.fromSigma(0)), 0);
            QCOMPARE(measure.fromSigma(0.2).has_value(), measure.name.startsWith("css"));
        }
        QCOMPARE(equivalentSigma({.sigma = 6, .radius = 24}), 6);
        QVERIFY(near(equivalentSigma({.sigma = 6, .radius = 24, .iterations = 4}), 12, 0.01));
    }

    void unityComponentCarriesTheSettingsAndCleansUp()
    {
        const auto files = exportKernel({GaussianKernels{{1, 2, 3, 2, 4}}}, "unity");
        QCOMPARE(files.size(), 2U);
        QCOMPARE(files[1].name, "SfumatoBlur.cs");
        const QString code = files[1].text.simplified();
        for (const char* part : {"class SfumatoBlur ", "iterations = 3;", "blurSize = 2.0f;", "downsample = 4;",
                                 "if (GraphicsSettings.currentRenderPipeline != null) Debug.LogWarning(",
                                 "if (material == null) { Graphics.Blit(source, destination); return; }"})
            QVERIFY2(code.contains(part), part);
        QCOMPARE(code.count("ReleaseTemporary("), code.count("= Temporary("));
    }

    void everyFormatIsFilledInAndHonoursSigmaY()
    {
        for (const Choice& format : kernelFormats()) {
            for (const char* step : {"blur:sigma=2", "blur:sigma=0,sigma-y=3", "kawase:sigma=9"})
                QVERIFY2(!exportKernelAsText(blurOf(step), format.name).contains(QRegularExpression("@[A-Z]")), step);
            QVERIFY(exportKernelAsText(blurOf("blur:sigma=2"), format.name) !=
                    exportKernelAsText(blurOf("blur:sigma=2,sigma-y=3"), format.name));
        }
        const QJsonObject json = jsonOf("blur:sigma=1,sigma-y=2");
        QCOMPARE(json["vertical"]["weights"].toArray().size(), 9);
        QCOMPARE(json["reads-per-pixel"].toInt(), 9 + 17);
        QVERIFY(!json.contains("comparison"));
    }

    void cssIsTheGaussianOfTheWholeBlur()
    {
        QVERIFY(exportKernelAsText(blurOf("blur:sigma=2.5"), "css").contains(" filter: blur(2.5px);"));
        QVERIFY(exportKernelAsText(blurOf("blur:sigma=3,iterations=4"), "css").contains("blur(5.99"));
        QVERIFY(exportKernelAsText(blurOf("blur:sigma=3,sigma-y=0"), "css").contains("stdDeviation='3 0'"));
    }

    void dualKawaseComesNearEverySigma()
    {
        for (double sigma = 2; sigma <= 2000; sigma *= 1.07) {
            const DualKawase kawase = DualKawase::fittedTo(sigma);
            QVERIFY(near(kawase.effectiveSigma() / sigma, 1, 1e-3));
            const Comparison comparison = *compareMethods(kawase, TapLayout::Merged);
            QCOMPARE_LT(comparison.kawaseScore.edgeError, sigma < 7 ? 8 : 3.5);
            QCOMPARE_LT(comparison.gaussianScore.edgeError, 0.02);
            QCOMPARE_LT(comparison.kawaseScore.readsPerPixel, comparison.gaussianScore.readsPerPixel);
            QCOMPARE(kernelWarning(kawase), QString());
        }
        QCOMPARE(DualKawase::fittedTo(0).passes, 0);
        QCOMPARE(DualKawase::fittedTo(30, {}, 1).passes, 5);
        QVERIFY(kernelWarning(DualKawase::fittedTo(100, 1)).contains("nearest to sigma 100"));
        QCOMPARE(jsonOf("kawase:passes=2")["reads-per-pixel"].toDouble(), 5.0 / 4 + 5.0 / 16 + 8.0 / 4 + 8);
        QCOMPARE(jsonOf("blur:sigma=16").value("comparison")["kawase"]["passes"].toInt(), 4);
    }

    void refusesAnUnknownFormat() { QVERIFY_THROWS_EXCEPTION(UsageError, exportKernel({}, "metal")); }
};

QTEST_GUILESS_MAIN(KernelTest)
#include "kernel_test.moc"
