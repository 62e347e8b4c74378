// sfumato-codec: decodes and encodes for the program that started it, one file at a time. See CodecJob.

#include "core/language.h"
#include "core/text.h"
#include "io/formats/program/codecs.h"
#include "io/helper/remote_decoding.h"
#include "io/helper/remote_encoding.h"
#include "system/system.h"

#include <cstdio>
#include <thread>

using namespace sfumato;

namespace {

void writePicture(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink,
                  const Progress& progress)
{
    codecOf(*encoding.format).write(pixels, encoding, sink, progress);
}

void serveDecoding(CodecChannel& channel, const CodecMessage& request)
{
    const FileContent file = receiveFile(channel);
    const Codec codec = codecOf(formatOf(file.start()));
    const FrameSource frames =
        codec.frames && request.kind != CodecMessage::Kind::DecodeDepth ? codec.frames(file) : FrameSource();
    if (request.kind == CodecMessage::Kind::DecodeFrames) {
        sendFrames(channel, frames);
        return;
    }

    QByteArray bytes;
    std::optional<StoredImage> stored;
    if (frames.table.count() > 1) {
        stored = frames.still();
        stored->frames = frames.table;
        stored->noteMoreFrames();
    } else if (request.kind == CodecMessage::Kind::Decode) {
        stored = codec.read(bytes = file.bytes());
    } else if (codec.depthMap) {
        stored = codec.depthMap(bytes = file.bytes());
    }
    if (stored)
        setBlob(stored->pixels, VIPS_META_ICC_NAME, request.content);
    sendDecoded(channel, stored, request.content.isEmpty());
}

/// Does the next job, and returns the message that ends it, unless the caller has.
std::optional<CodecMessage> serveJob(CodecChannel& channel, const QByteArray& callerVersion)
{
    const auto failure = [](const QString& cause) { return CodecMessage{CodecMessage::Kind::Failure, cause.toUtf8()}; };
    try {
        if (callerVersion != SFUMATO_VERSION)
            return failure(Text::tr("Sfumato has been updated; start it again"));
        startVips();
        const CodecMessage request = channel.receive();
        vips_error_clear();
        if (request.kind == CodecMessage::Kind::Encode)
            serveEncoding(channel, request.content, writePicture);
        else
            serveDecoding(channel, request);
        if (request.kind == CodecMessage::Kind::DecodeFrames)
            return {};
        return CodecMessage{CodecMessage::Kind::Done};
    } catch (const vips::VError&) {
        return failure(damageMessage(takeVipsError()));
    } catch (const Error& error) {
        return failure(error.message());
    } catch (const std::bad_alloc&) {
        return failure(Text::tr("there is not enough memory"));
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2) {
        std::fputs("sfumato-codec is a part of Sfumato, and of no use alone. Run sfumato or sfumato-cli.\n", stderr);
        return 2;
    }
    const QCoreApplication application(argc, argv);
    useLanguage(QCoreApplication::arguments().value(2));
    os::Connection caller = os::Connection::toParent();
    CodecChannel channel(caller);
    // However the caller ends, and wherever a codec is then, this process ends too.
    std::thread([&] {
        while (!caller.closesWithin(-1)) {
        }
        std::_Exit(EXIT_SUCCESS);
    }).detach();

    try {
        while (true) {
            const std::optional<CodecMessage> end = serveJob(channel, argv[1]);
            if (end)
                channel.send(end->kind, end->content);
            // The caller reads the cause only when it has sent all, and then ends this process.
            while (end && end->kind == CodecMessage::Kind::Failure)
                static_cast<void>(channel.receive());
            os::releaseFreedMemory(); // An idle helper should not sit on a picture's worth of memory.
        }
    } catch (const ChannelClosed&) {
        std::_Exit(EXIT_SUCCESS);
    }
}
