#pragma once

// One set of names for zxing-cpp 1.4, 2 and 3, all of which current distributions ship.

#include <ZXing/ReadBarcode.h>

namespace sfumato::reading {

using ZXing::BarcodeFormat;

#if __has_include(<ZXing/ReaderOptions.h>)
using ZXing::ReaderOptions;
#else
using ReaderOptions = ZXing::DecodeHints;
#endif

#if __has_include(<ZXing/CreateBarcode.h>)
using ZXing::Barcode;
constexpr auto linearCodes = BarcodeFormat::AllLinear;
constexpr auto matrixCodes = BarcodeFormat::AllMatrix;
constexpr auto codesOnGoods = BarcodeFormat::EANUPC;

inline bool isAmong(BarcodeFormat format, BarcodeFormat kinds)
{
    return format <= kinds;
}
#else
using Barcode = ZXing::Result;
constexpr auto linearCodes = BarcodeFormat::LinearCodes;
constexpr auto matrixCodes = BarcodeFormat::MatrixCodes;
constexpr auto codesOnGoods = BarcodeFormat::EAN13 | BarcodeFormat::EAN8 | BarcodeFormat::UPCA | BarcodeFormat::UPCE;

inline bool isAmong(BarcodeFormat format, ZXing::BarcodeFormats kinds)
{
    return kinds.testFlag(format);
}
#endif

} // namespace sfumato::reading
