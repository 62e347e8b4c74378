#include "core/error.h"
#include "detect/support/typed_page.h"
#include "detect/text/secrets.h"
#include "support/files.h"

#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void coversTheSecretAndNoMore_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("covered");
        const auto row = [](const char* kind, const QString& text, const QString& covered) {
            QTest::newRow(qPrintable(QString(text).replace('\n', '/'))) << QString(kind) << text << covered;
        };
        const auto inProse = [&](const char* kind, const QStringList& secrets) {
            for (const QString& secret : secrets)
                row(kind, "we saw " + secret + " today", secret);
        };
        inProse("email",
                {"ops.team+eu@mail.example.com", "ops @ example. com", "billing@examplecom", "root©example.org"});
        inProse("ip", {"192.0.2.17", "192.O.2. l7", "198.51100.53", "203.0.113.9:8080", "2001:db8::1", "fe80::1%eth0",
                       "2001:0db8:85a3:0000:0000:8a2e:0370:7334", "2001:db8:94cc:29:.a5f"});
        inProse("card", {"4111 1111 1111 1111", "4111-1111-1111-1112", "3782 822463 10005", "4242424242424242",
                         "411] 11l1 1111 1111", "**** **** **** 4242"});
        inProse("account",
                {"GB00 TEST 1234 5678 9012 34", "DEO® 0000 2498 9930 8136 00", "NL00TEST0123456789", "000-12-3456"});
        inProse("phone", {"+1 202 555 0143", "(415) 555-0132", "212.555.0199", "+44 (0)20 7946 0018", "07700 900123",
                          "555-0100", "138 0013 8000", "600 12 34 56"});
        inProse("key", {"sk_test_abcdefghijklmnop", "AKIAIOSFODNN7EXAMPLE", "q8Zr2LmX0vT7bN4kW1yHc5Pd",
                        "q8Zr2LmX0v T7bN4kW1yHc5Pd xQ", "9f86d081884c7d659a2feaa0c55ad015", "A1B2C-3D4E5-F6G7H-8J9K0"});
        row("key", "Password: letmein", "letmein");
        row("key", "the password is Tulip!42 now", "Tulip!42");
        row("key", "export DB_PASSWORD=letmein", "=letmein");
        row("key", R"("secret": "two words",)", R"("two words",)");
        row("key", "Authorization: Bearer abc123def", "abc123def");
        row("key", "postgres://app:letmein@localhost/shop", "/app:letmein@localhost/shop");
        row("key", "Password      Tulip!42", "Tulip!42");
        row("key", "Passwort: tundraReef", "tundraReef");
        row("key", "Mot de passe : otterLamp33", "otterLamp33");
        row("key", "Contraseña: luciernaga7", "luciernaga7");
        row("key", R"(const password: string = "letmein";)", R"("letmein";)");
        row("key", "define('DB_PASSWORD', 'letmein');", "'letmein');");
        row("key", "$ mysql -u root -pletmein shop", "-pletmein");
        row("key", "$ sshpass -p letmein ssh backup", "letmein");
        row("key", "$ docker login -u bot -p letmein", "letmein");
        row("key", "$ redis-cli -h cache -a letmein ping", "letmein");
        row("key", "Your sign-in code is 402918 and lasts an hour", "402918");
        row("key", "402918 is your code", "402918");
        row("key", "enter JBSW Y3DP EHPK 3PXP in the app", "JBSW Y3DP EHPK 3PXP");
        row("key", "Recovery codes\nKeep these safe.\n4f0a1-c97be   d2e55-0b1aa\nDownload", "4f0a1-c97be|d2e55-0b1aa");
        row("key", "we saw lin_api_abcdefgh1jkl today", "lin_api_abcdefgh1jkl");
        row("card", "paid with the card ending in 4242 today", "4242");
        row("card", "Expiry date   Plan\n08/29         Family", "08/29");
        row("account", "Account no. 12345678 is open", "12345678");
        row("phone", "Tel: 2025550143", "2025550143");
        row("phone", "Phone: 2025550143 was given to us", "2025550143");
        row("account", "Item     Account\nrent     12345678\nfuel     87654321", "12345678|87654321");
        row("key", "Password\nTulip!42\nForgot it?", "Tulip!42");
        row("email", "the report was sent to bil\nling@example.com and filed", "bil|ling@example.com");
        row("key", "the new value is sk_test_a\nB3dE5fG7h and it is live", "sk_test_a|B3dE5fG7h");
        row("card", "it was paid with 4111 1111\n1111 1111 last week", "4111 1111|1111 1111");
        row("email", "sent it to ops@example.com\nand then filed it", "ops@example.com");
        row("key", "-----BEGIN PRIVATE KEY-----\nabcdefgh\nijkl\n-----END PRIVATE KEY-----\ndone", "abcdefghijkl");
    }

    void coversTheSecretAndNoMore()
    {
        QFETCH(QString, kind);
        QFETCH(QString, text);
        const TypedPage typed(text);
        const std::vector<TextFind> finds = findSecrets(typed.page());
        QTEST(typed.under(finds), "covered");
        for (const TextFind& find : finds)
            QCOMPARE(find.kind, kind);
    }

    void leavesOrdinaryTextAlone()
    {
        for (const char* text :
             {"2025-03-14 09:26:53.589 INFO started in 1532 ms", "on 01.05.2024 or 01/05/2024 at 12:30:45",
              "2024-05-01T12:30:00Z 2024-05-02 2024-05-03", "total $1,234,567.89 for 1 200 items",
              "version 2.14.1 and v1.2.3.4", "admin@build:~$ npm install left-pad@1.3.0",
              "std::vector<int> AbstractSingletonProxyFactoryBean", "/usr/lib/x86_64-linux-gnu/libQt6Core.so.6",
              "https://docs.example.com/guide/getting-started", "Forgot your password? The token expired",
              "password: ********", "commit 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b", "firmware 10.2.14.3",
              "$ ssh -p 2222 backup && mkdir -p build", "this will take some more time",
              "Password\nForgot your password?", "IMG_20240501_123000.png at 1714566600000"}) {
            const TypedPage typed(text);
            QCOMPARE(typed.under(findSecrets(typed.page())), "");
        }
    }

    void marksWhatIsDoubtful()
    {
        const auto confidenceIn = [](const char* text) { return findSecrets(TypedPage(text).page()).at(0).confidence; };
        QVERIFY(confidenceIn("192.0.2.17") >= textDoubtfulBelow);
        QVERIFY(confidenceIn("192.0.2.917") < textDoubtfulBelow);
    }

    void findsOnlyTheKindsAskedFor()
    {
        const TypedPage typed("ops@example.com from 192.0.2.17 or +1 202 555 0143");
        QCOMPARE(typed.under(findSecrets(typed.page(), {"email", "phone"})), "ops@example.com|+1 202 555 0143");
        QCOMPARE(typed.under(findSecrets(typed.page(), {"card"})), "");
        QVERIFY_THROWS_EXCEPTION(UsageError, findSecrets(typed.page(), {"mail"}));
        VERIFY_CONTAINS(errorOf([] { findSecrets({}, {"mail"}); }), "email, ip, card, account, phone or key");
    }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "secrets_test.moc"
