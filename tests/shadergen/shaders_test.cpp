// Runs the exported shaders. HLSL, Unity's included, reaches OpenGL by way of glslang and SPIRV-Cross.
#include "engine/engine.h"
#include "recipe/step_text.h"
#include "shader_host.h"
#include "shadergen/comparison.h"
#include "shadergen/kernel_export.h"
#include "support/files.h"

#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class ShadersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString run(const QString& command)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.startCommand(command);
        if (!process.waitForFinished(120'000) || process.exitCode() != 0)
            throw Error(command + ": " + process.readAll());
        return process.readAll();
    }

    void write(const QString& name, const QString& text)
    {
        QDir(m_folder.path()).mkpath(QFileInfo(name).path());
        putFile(m_folder.filePath(name), text.toUtf8());
    }

    void compileHlsl(const QString& code, const QString& stage, const QString& entry)
    {
        write("pass.hlsl", code);
        run(QString("glslangValidator -D -V --amb --aml -I. -S %1 -e %2 -o pass.spv pass.hlsl").arg(stage, entry));
    }

    QStringList glslPasses(const Kernel& kernel, const QString& format, TapLayout layout)
    {
        QString code = exportKernel({kernel, layout}, format).front().text;
        if (format == "glsl")
            return QStringList(passNames.size(), code);
        QStringList entries = std::holds_alternative<DualKawase>(kernel) ? kawasePassNames : passNames;
        if (format.startsWith("unity")) {
            entries.clear();
            for (const auto& match : QRegularExpression("#pragma fragment (\\w+)").globalMatch(code))
                entries << match.captured(1);
            code = code.section("INCLUDE", 1).section("END", 0, 0);
        }
        QStringList passes;
        for (const QString& entry : entries) {
            compileHlsl(code, "frag", entry);
            QString glsl = run("spirv-cross --version 330 --no-es --no-420pack-extension "
                               "--glsl-emit-ubo-as-plain-uniforms --rename-interface-variable in 0 uv pass.spv");
            const QString globals = QRegularExpression("uniform \\w*Global (\\w+);").match(glsl).captured(1);
            passes << (globals.isEmpty() ? glsl : glsl.replace(QRegularExpression("\\b" + globals + "\\b"), "unity"));
        }
        return passes;
    }

    /// Godot's language is GLSL but for these few words.
    static QStringList godotPasses(const Kernel& kernel, bool isLinear)
    {
        QString code = exportKernel({kernel, TapLayout::Merged}, "godot").back().text;
        code.remove(QRegularExpression("(shader_type|render_mode) .*;| : filter_linear, repeat_disable"));
        code.replace("void fragment()", "void main()").replace("UV", "uv");
        code.replace("uniform bool linear_light", QString("const bool linear_light = bool(%1)").arg(isLinear));
        return QStringList(passNames.size(), "#version 330 core\n#extension GL_ARB_shading_language_420pack : require\n"
                                             "in vec2 uv; out vec4 COLOR;\n" +
                                                 code);
    }

    static Image engineBlur(const Image& image, const BlurKernel& kernel, const QString& edge)
    {
        Step step = Step::of(*findFilter("blur"));
        step.arguments.set("sigma", kernel.sigma);
        step.arguments.set("radius", double(kernel.radius));
        step.arguments.set("iterations", double(kernel.iterations));
        step.arguments.set("spread", kernel.spread);
        step.arguments.set("downsample", double(kernel.downsample));
        step.arguments.set("edge", edge);
        step.arguments.set("light", QString("encoded"));
        return rendered(image, step);
    }

    static Image rendered(const Image& image, const Step& step)
    {
        return Engine(BackendChoice::Cpu).render(ImageRequest{Picture::finished(image), {.stack = {step}}, 16});
    }

    static void addFormats()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"glsl", "hlsl", "unity", "unity-urp"})
            QTest::newRow(format) << format;
    }

private slots:
    void initTestCase()
    {
        // The little that the shader takes from Unity.
        write("UnityCG.cginc", "#define UNITY_DECLARE_TEX2D(name) Texture2D name; SamplerState sampler##name\n"
                               "#define UNITY_SAMPLE_TEX2D(name, uv) name.Sample(sampler##name, uv)\n"
                               "struct v2f_img { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };\n");
        write("Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl",
              "#define SAMPLE_TEXTURE2D_X_LOD(name, filter, uv, level) name.SampleLevel(filter, uv, level)\n"
              "#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(pixel)\n"
              "SamplerState sampler_LinearClamp;\n");
        write("Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl",
              "Texture2D _BlitTexture; float4 _BlitTexture_TexelSize;\n"
              "struct Varyings { float4 positionCS : SV_POSITION; float2 texcoord : TEXCOORD0; };\n");
    }

    void agreesWithTheEngine_data() { addFormats(); }
    void agreesWithTheEngine()
    {
        QFETCH(QString, format);
        struct Case {
            BlurKernel kernel;
            TapLayout layout;
            QString edge;
            GLint wrap;
        };
        std::vector<Case> cases{{{1.778, 3, 2, 1.5, 3}, TapLayout::Merged, "clamp", GL_CLAMP_TO_EDGE},
                                {{2.5, 10, 1, 1, 1}, TapLayout::Separate, "mirror", GL_MIRRORED_REPEAT}};
        if (format == "glsl")
            cases.insert(cases.end(), {{{0, 0}, TapLayout::Merged, "clamp", GL_CLAMP_TO_EDGE},
                                       {{12, 48}, TapLayout::Merged, "wrap", GL_REPEAT},
                                       {{3, 7, 1, 0.4}, TapLayout::Merged, "transparent", GL_CLAMP_TO_BORDER},
                                       {{1, 2, 3, 2.7, 2}, TapLayout::Separate, "wrap", GL_REPEAT}});
        const Image image = hardPicture({71, 50}, {4, 16});
        for (const auto& [kernel, layout, edge, wrap] : cases) {
            const Image shaded =
                ShaderHost().blur(image, kernel, glslPasses(GaussianKernels{kernel}, format, layout), wrap);
            const double levels = levelsApart(shaded, engineBlur(image, kernel, edge));
            QVERIFY2(levels <= 0.5, qPrintable(QString("sigma %1: %2 levels").arg(kernel.sigma).arg(levels)));
        }
    }

    void honoursSigmaY_data() { addFormats(); }
    void honoursSigmaY()
    {
        QFETCH(QString, format);
        const Image image = hardPicture({71, 50}, {4, 16});
        const Step step = parseStep("blur:sigma=0.8,sigma-y=4,light=encoded");
        const GaussianKernels kernels = GaussianKernels::of(step.arguments);
        const QStringList passes = glslPasses(kernels, format, TapLayout::Merged);
        QCOMPARE_LE(
            levelsApart(ShaderHost().blur(image, kernels.horizontal, passes, GL_CLAMP_TO_EDGE), rendered(image, step)),
            0.5);
    }

    void dualKawaseAgreesWithTheEngine_data() { addFormats(); }
    void dualKawaseAgreesWithTheEngine()
    {
        QFETCH(QString, format);
        std::vector<std::pair<QString, GLint>> cases{{"sigma=9", GL_CLAMP_TO_EDGE}};
        if (format == "glsl")
            cases.insert(cases.end(), {{"sigma=2,edge=mirror", GL_MIRRORED_REPEAT},
                                       {"passes=2,offset=3.3,edge=wrap", GL_REPEAT},
                                       {"sigma=5,edge=transparent", GL_CLAMP_TO_BORDER},
                                       {"sigma=300", GL_CLAMP_TO_EDGE}});
        const Image image = hardPicture({71, 50}, {4, 16});
        for (const auto& [settings, wrap] : cases) {
            const Step step = parseStep("kawase:light=encoded," + settings);
            const DualKawase kawase = DualKawase::of(step.arguments);
            const Image shaded =
                ShaderHost().blur(image, kawase, glslPasses(kawase, format, TapLayout::Separate), wrap);
            const double levels = levelsApart(shaded, rendered(image, step));
            QVERIFY2(levels <= 0.5, qPrintable(QString("%1: %2 levels").arg(settings).arg(levels)));
        }
    }

    void godotKeepsAlphaAndShadowsWithoutFloats_data()
    {
        QTest::addColumn<int>("draws");
        QTest::newRow("blur:sigma=3") << 2;
        QTest::newRow("blur:sigma=1,sigma-y=9,light=encoded") << 2;
        QTest::newRow("blur:sigma=1,radius=2,iterations=2,spread=1.5,downsample=3") << 6;
        QTest::newRow("kawase:sigma=4") << 4;
    }

    void godotKeepsAlphaAndShadowsWithoutFloats()
    {
        QFETCH(int, draws);
        const QString text = QTest::currentDataTag();
        const Step step = parseStep(text);
        const bool isLinear = !text.contains("encoded");
        const Image shadows = paint({71, 50}, {4, 8}, [](int x, int y) { return Rgba{x / 700.0, 0, 1, y / 49.0}; });
        for (const Image& image : {hardPicture({71, 50}, {4, 8}), shadows}) {
            ShaderHost host(ShaderHost::Storage::Bytes);
            Image shaded;
            if (text.startsWith("kawase")) {
                const DualKawase kawase = DualKawase::of(step.arguments);
                shaded = host.blur(image, kawase, godotPasses(kawase, isLinear), GL_CLAMP_TO_EDGE);
            } else {
                const GaussianKernels kernels = GaussianKernels::of(step.arguments);
                shaded = host.blur(image, kernels.horizontal, godotPasses(kernels, isLinear), GL_CLAMP_TO_EDGE);
            }
            // Each draw rounds to 8 bits, and the engine has a quarter of a level.
            QCOMPARE_LE(levelsApart(shaded, rendered(image, step)), 0.5 * draws + 0.25);
        }
    }

    void theStatedErrorOfDualKawaseIsTheEngines()
    {
        for (const int sigma : {5, 20, 70}) {
            const DualKawase kawase = DualKawase::fittedTo(sigma);
            double worst = 0;
            for (int edge = 1024; edge < 1024 + (1 << kawase.passes); ++edge) {
                const Image image = paint({2048, 1}, {1, 16}, [&](int x, int) { return Rgba{x < edge ? 0.0 : 1.0}; });
                const QString size = QString(":light=encoded,sigma=%1").arg(sigma);
                worst = std::max(worst, levelsApart(rendered(image, parseStep("kawase" + size)),
                                                    rendered(image, parseStep("blur" + size))));
            }
            QCOMPARE_LT(std::abs(worst - compareMethods(kawase, TapLayout::Merged)->kawaseScore.edgeError), 0.15);
        }
    }

    void hasNoneOfTheTutorialsFaults_data() { addFormats(); }
    void hasNoneOfTheTutorialsFaults()
    {
        QFETCH(QString, format);
        const BlurKernel sevenTaps{.sigma = 1.778, .radius = 3};
        const QStringList passes = glslPasses(GaussianKernels{sevenTaps}, format, TapLayout::Separate);
        const auto blurred = [&](const std::function<Rgba(int, int)>& color) {
            return ShaderHost().blur(paint({9, 9}, {4, 16}, color), sevenTaps, passes, GL_CLAMP_TO_EDGE);
        };

        const Image dot = blurred([](int x, int y) { return Rgba{x == 4 && y == 4 ? 1.0 : 0.0, 0, 0, 1}; });
        QVERIFY2(std::abs(colorAt(dot, 6, 4)[0] - 0.2346 * 0.1257) < 0.001, "spreads sideways");
        QVERIFY2(std::abs(colorAt(dot, 4, 6)[0] - 0.2346 * 0.1257) < 0.001, "spreads as far downwards");

        for (const Rgba flat : {Rgba{1, 1, 1, 1}, Rgba{1, 0.5, 0, 0.4}})
            QVERIFY2(levelsApart(colorAt(blurred([&](int, int) { return flat; }), 4, 4), flat) < 0.01,
                     "keeps brightness and alpha");
    }

    void hlslVertexShaderCompiles()
    {
        for (const Kernel& kernel : {Kernel(GaussianKernels{{1, 2}}), Kernel(DualKawase::fittedTo(5))})
            QVERIFY_THROWS_NO_EXCEPTION(compileHlsl(exportKernelAsText({kernel}, "hlsl"), "vert", "FullScreen"));
    }

    void effectiveSigmaIsTheSpreadOfALine()
    {
        const BlurKernel kernel{1, 2, 3, 1.5, 4};
        double moment = 0;
        for (int line = 60; line < 64; ++line) {
            const Image image = paint({128, 1}, {1, 16}, [&](int x, int) { return Rgba{x == line ? 1.0 : 0.0}; });
            const Image blurred = engineBlur(image, kernel, "clamp");
            for (int x = 0; x < blurred.width(); ++x)
                moment += colorAt(blurred, x, 0)[0] * (x - line) * (x - line) / 4;
        }
        QVERIFY(std::abs(std::sqrt(moment) - kernel.effectiveSigma()) < 0.02);
    }
};

QTEST_MAIN_WRAPPER(ShadersTest, const QGuiApplication application(argc, argv);)
#include "shaders_test.moc"
