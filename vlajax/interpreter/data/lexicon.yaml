# Everyday concepts, each a rival for the words of any instruction. The lexicon is model-written and model-translated,
# and was made for no suite. An entry is a concept's English names, a bar, and its names in up to 27 other languages.
# A name may stand in several entries. After any change, raise VERSION in calibration.py and fit the calibrations again.
#
#   thing      What is handled, or serves as a place.
#   quality    Colours, sizes, materials and numbers.
#   position   Which of several like things is meant.
#   verb       Actions other than carrying.
#   carry      Verbs of picking up and putting, which an order may use freely.
#   contact    On and in, which languages divide in different ways.
#   relation   The other prepositions of place.
#   halt       Words for stopping and waiting.
#   negation   Words that forbid or deny.
#   question   Words that mark a question or a remark.
#   filler     Articles, pronouns, particles and politeness, which change no order.
position:
- left, left-hand, leftmost | 左, 左边, 左側, 왼쪽, 좌측, gauche, izquierda, izquierdo, esquerda, esquerdo, يسار, الأيسر,
  اليسرى, ซ้าย, trái, bên trái, links, linke, linken, sinistra, sinistro, слева, левый, левую, sol, soldaki, linker,
  lewy, lewej, बाएं, बाईं, kiri, vänster, vänstra, лівий, ліворуч, зліва, levý, vlevo, doleva, αριστερά, αριστερό,
  αριστερή, שמאל, שמאלי, שמאלה, چپ, سمت چپ, vasen, vasemmalle, vasemmalla, bal, balra, bal oldali, stânga, stâng, বাম,
  বাঁ, বাঁদিকে
- right, right-hand, rightmost | 右, 右边, 右側, 오른쪽, 우측, droite, droit, derecha, derecho, direita, direito, يمين, الأيمن,
  اليمنى, ขวา, bên phải, phía phải, rechts, rechte, rechten, destra, destro, справа, правый, правую, sağ, sağdaki,
  rechter, prawy, prawej, दाएं, दाईं, kanan, höger, högra, правий, праворуч, pravý, vpravo, doprava, δεξιά, δεξί,
  δεξιό, ימין, ימני, ימינה, راست, سمت راست, oikea, oikealle, oikealla, jobb, jobbra, jobb oldali, dreapta, drept, ডান,
  ডানদিকে
- top, upper, topmost, uppermost, highest | 顶部, 最上面, 上层, 一番上, 上段, 맨 위, 상단, du haut, supérieur, superior, de arriba, de
  cima, العلوي, الأعلى, บนสุด, ชั้นบน, trên cùng, obere, oberen, oberste, superiore, in alto, верхний, верхнюю, üst,
  en üst, bovenste, górny, górnej, ऊपरी, ऊपर वाला, paling atas, teratas, översta, övre, верхній, найвищий, horní,
  vrchní, nejvyšší, επάνω, ανώτερο, ψηλότερο, עליון, עליונה, بالایی, بالاترین, ylin, ylempi, felső, legfelső, de sus,
  উপরের, ওপরের
- middle, center, centre, central | 中间, 中央, 真ん中, 中段, 가운데, 중간, milieu, centre, medio, centro, meio, central, الأوسط,
  وسط, กลาง, ตรงกลาง, chính giữa, trung tâm, mitte, mittlere, mittleren, centrale, di mezzo, средний, середина, центр,
  orta, ortadaki, midden, middelste, środkowy, środek, बीच वाला, मध्य, tengah, mitten, mellersta, середній,
  prostřední, střed, uprostřed, μεσαίο, κέντρο, μέση, אמצע, אמצעי, מרכז, وسطی, مرکز, keskimmäinen, keskelle, keskellä,
  középső, közép, közepére, mijloc, centru, মাঝের, মাঝখানের, কেন্দ্র
- bottom, lower, lowest, bottommost | 底部, 最下面, 下层, 一番下, 下段, 맨 아래, 하단, du bas, inférieur, inferior, de abajo, de baixo,
  السفلي, الأسفل, ล่าง, ล่างสุด, dưới cùng, untere, unteren, unterste, inferiore, in basso, нижний, нижнюю, alt, en
  alt, onderste, dolny, dolnej, निचला, निचली, paling bawah, terbawah, nedersta, nedre, нижній, найнижчий, dolní,
  spodní, nejnižší, κάτω, κατώτερο, χαμηλότερο, תחתון, תחתונה, پایینی, پایین‌ترین, alin, alempi, alsó, legalsó, de
  jos, নিচের, তলার
- front, forward | 前, 前部, 手前, 前側, 앞, 앞쪽, avant, de devant, delantero, frontal, da frente, dianteiro, الأمامي,
  ส่วนหน้า, อันหน้า, đằng trước, vorne, vordere, vorderen, anteriore, передний, спереди, ön, öndeki, voorste, vooraan,
  przedni, z przodu, आगे वाला, सामने वाला, depan, främre, framåt, передній, вперед, спереду, přední, dopředu, vpředu,
  μπροστινό, μπροστά, קדמי, קדימה, جلویی, جلو, etummainen, eteenpäin, elülső, előre, elöl, din față, înainte, সামনের
- back, rear, backward | 后, 后部, 奥, 後ろ, 뒤, 뒤쪽, arrière, du fond, trasero, de atrás, de trás, traseiro, الخلفي,
  ส่วนหลัง, อันหลัง, sau cùng, mặt sau, hinten, hintere, hinteren, posteriore, in fondo, задний, сзади, arka,
  arkadaki, achterste, achteraan, tylny, z tyłu, पिछला, पीछे वाला, belakang, bakre, bakåt, задній, назад, zadní,
  dozadu, vzadu, πίσω, אחורי, אחורה, عقب, عقبی, پشتی, takimmainen, taaksepäin, hátsó, hátra, hátul, din spate, înapoi,
  পিছনের, পেছনের
- edge, corner, rim | 边缘, 角落, 端, 隅, 가장자리, 모서리, bord, coin, borde, esquina, borda, canto, حافة, زاوية, ขอบ, มุม, mép,
  góc, rand, ecke, bordo, angolo, край, угол, kenar, köşe, hoek, krawędź, róg, किनारा, कोना, tepi, sudut, kant, hörn,
  кут, okraj, roh, hrana, άκρη, γωνία, χείλος, קצה, פינה, لبه, گوشه, reuna, kulma, nurkka, széle, sarok, perem,
  margine, colț, কিনারা, কোণ, প্রান্ত
- other, another | 另一个, 其他, 別の, もう一つの, 다른, autre, otro, otra, outro, outra, آخر, الأخرى, อื่น, อีกอัน, khác, còn lại,
  andere, anderen, altro, altra, другой, другую, diğer, başka, ander, inny, inną, अन्य, दूसरा वाला, lain, lainnya,
  annan, annat, інший, інша, інше, jiný, další, άλλο, άλλη, άλλος, אחר, אחרת, دیگر, دیگری, muu, másik, más, alt,
  celălalt, cealaltă, অন্য, আরেকটা
- first | 第一, 最初の, 一番目, 첫 번째, premier, première, primero, primera, primer, primeiro, primeira, الأول, الأولى, แรก,
  ที่หนึ่ง, đầu tiên, thứ nhất, erste, ersten, primo, первый, первую, birinci, ilk, eerste, pierwszy, pierwszą, पहला,
  पहली, pertama, första, перший, перша, першу, první, πρώτο, πρώτη, πρώτος, ראשון, ראשונה, اول, اولین, ensimmäinen,
  első, primul, prima, প্রথম
- second | 第二, 二番目, 두 번째, deuxième, second, segundo, segunda, الثاني, الثانية, ที่สอง, thứ hai, zweite, zweiten,
  secondo, seconda, второй, вторую, ikinci, tweede, drugi, drugą, दूसरा, दूसरी, kedua, andra, другий, друга, другу,
  druhý, druhá, δεύτερο, δεύτερη, שני, שנייה, دوم, دومین, toinen, második, al doilea, a doua, দ্বিতীয়
- third | 第三, 三番目, 세 번째, troisième, tercero, tercera, tercer, terceiro, terceira, الثالث, الثالثة, ที่สาม, thứ ba,
  dritte, dritten, terzo, terza, третий, третью, üçüncü, derde, trzeci, trzecią, तीसरा, तीसरी, ketiga, tredje, третій,
  третя, третю, třetí, τρίτο, τρίτη, שלישי, שלישית, سوم, سومین, kolmas, harmadik, al treilea, a treia, তৃতীয়
quality:
- red | 红, 红色, 赤, 赤い, 빨간, 빨간색, rouge, rojo, roja, vermelho, vermelha, أحمر, حمراء, แดง, สีแดง, đỏ, rot, rote, roten,
  rosso, rossa, красный, красную, kırmızı, rood, rode, czerwony, czerwoną, लाल, merah, röd, röda, червоний, червона,
  červený, červená, κόκκινο, κόκκινη, אדום, אדומה, قرمز, سرخ, punainen, piros, vörös, roșu, roșie, লাল
- blue | 蓝, 蓝色, 青, 青い, 파란, 파란색, bleu, bleue, azul, أزرق, زرقاء, สีน้ําเงิน, สีฟ้า, xanh dương, xanh lam, blau, blaue,
  blauen, blu, azzurro, синий, синюю, голубой, mavi, blauw, blauwe, niebieski, niebieską, नीला, नीली, biru, blå,
  blått, синій, синя, блакитний, modrý, modrá, μπλε, γαλάζιο, כחול, כחולה, آبی, sininen, kék, albastru, albastră, নীল
- green | 绿, 绿色, 緑, 緑色, 초록색, 녹색, vert, verte, verde, أخضر, خضراء, เขียว, สีเขียว, xanh lá, xanh lục, grün, grüne,
  grünen, зелёный, зелёную, yeşil, groen, groene, zielony, zieloną, हरा, हरी, hijau, grön, gröna, зелений, зелена,
  zelený, zelená, πράσινο, πράσινη, ירוק, ירוקה, سبز, vihreä, zöld, সবুজ
- yellow | 黄, 黄色, 黄色い, 노란, 노란색, jaune, amarillo, amarilla, amarelo, amarela, أصفر, صفراء, เหลือง, สีเหลือง, vàng, màu
  vàng, gelb, gelbe, gelben, giallo, gialla, жёлтый, жёлтую, sarı, geel, gele, żółty, żółtą, पीला, पीली, kuning, gul,
  gula, жовтий, жовта, žlutý, žlutá, κίτρινο, κίτρινη, צהוב, צהובה, زرد, keltainen, sárga, galben, galbenă, হলুদ
- orange | 橙色, 橘色, オレンジ色, 주황색, orange, anaranjado, color naranja, cor de laranja, alaranjado, برتقالي, สีส้ม, màu cam,
  orangefarbene, arancione, оранжевый, оранжевую, turuncu, oranje, pomarańczowy, pomarańczową, नारंगी, oranye, jingga,
  orangea, помаранчевий, оранжевий, oranžový, oranžová, πορτοκαλί, כתום, כתומה, نارنجی, oranssi, narancssárga,
  portocaliu, portocalie, কমলা
- purple, violet | 紫, 紫色, 보라색, violet, violette, morado, morada, roxo, roxa, بنفسجي, สีม่วง, tím, lila, violett,
  viola, фиолетовый, фиолетовую, mor, paars, paarse, fioletowy, fioletową, बैंगनी, ungu, фіолетовий, пурпуровий,
  fialový, fialová, μοβ, μωβ, סגול, סגולה, بنفش, violetti, liila, mov, বেগুনি
- pink | 粉色, 粉红色, ピンク, 분홍색, 핑크색, rose, rosa, rosado, cor-de-rosa, وردي, สีชมพู, hồng, pink, розовый, розовую, pembe,
  roze, różowy, różową, गुलाबी, merah muda, рожевий, рожева, růžový, růžová, ροζ, ורוד, ורודה, صورتی, vaaleanpunainen,
  pinkki, rózsaszín, roz, গোলাপি
- brown | 棕色, 褐色, 茶色, 茶色い, 갈색, marron, brun, marrón, marrom, castanho, بني, สีน้ําตาล, nâu, braun, braune, braunen,
  marrone, коричневый, коричневую, kahverengi, bruin, bruine, brązowy, brązową, भूरा, भूरी, berwarna cokelat, bruna,
  коричневий, коричнева, hnědý, hnědá, καφέ, καφετί, חום, חומה, قهوه‌ای, ruskea, barna, maro, বাদামি, খয়েরি
- black, dark | 黑, 黑色, 黒, 黒い, 검은, 검은색, 검정, noir, noire, negro, negra, preto, preta, أسود, سوداء, ดํา, สีดํา, đen,
  schwarz, schwarze, schwarzen, nero, nera, чёрный, чёрную, siyah, zwart, zwarte, czarny, czarną, काला, काली, काले,
  hitam, svart, svarta, чорний, чорна, темний, černý, černá, tmavý, μαύρο, μαύρη, σκούρο, שחור, שחורה, כהה, سیاه,
  مشکی, تیره, musta, tumma, fekete, sötét, negru, neagră, কালো
- white | 白, 白色, 白い, 흰, 흰색, 하얀, blanc, blanche, blanco, blanca, branco, branca, أبيض, بيضاء, ขาว, สีขาว, trắng, weiß,
  weiße, weißen, bianco, bianca, белый, белую, beyaz, wit, witte, biały, białą, सफेद, सफ़ेद, putih, vit, vita, білий,
  біла, bílý, bílá, άσπρο, άσπρη, λευκό, לבן, לבנה, سفید, valkoinen, fehér, alb, albă, সাদা
- gray, grey | 灰色, グレー, 회색, gris, grise, cinza, cinzento, رمادي, สีเทา, xám, grau, graue, grauen, grigio, grigia,
  серый, серую, gri, grijs, grijze, szary, szarą, स्लेटी, धूसर, abu-abu, grå, grått, сірий, сіра, šedý, šedá, γκρι,
  γκρίζο, אפור, אפורה, خاکستری, طوسی, harmaa, szürke, cenușiu, ধূসর, ছাইরঙা
- silver | 银色, 銀色, シルバー, 은색, argenté, argentée, plateado, plateada, prateado, prateada, فضي, สีเงิน, màu bạc, silbern,
  silberne, argento, argentato, серебристый, серебряный, gümüş, zilveren, srebrny, srebrną, चांदी, perak, silver,
  silverfärgad, срібний, сріблястий, stříbrný, ασημί, ασημένιο, כסוף, כסופה, نقره‌ای, hopeinen, hopeanvärinen, ezüst,
  argintiu, argintie, রুপালি
- gold, golden | 金色, ゴールド, 금색, doré, dorée, dorado, dorada, dourado, dourada, ذهبي, สีทอง, vàng kim, golden, goldene,
  dorato, d'oro, золотой, золотистый, altın rengi, gouden, złoty, złotą, सुनहरा, सुनहरी, emas, guld, gyllene, золотий,
  золотистий, zlatý, χρυσό, χρυσαφί, זהב, זהוב, طلایی, kultainen, kullanvärinen, arany, auriu, aurie, সোনালি
- big, large | 大, 大きい, 大きな, 큰, grand, gros, grande, كبير, كبيرة, ใหญ่, lớn, groß, große, großen, grosso, большой,
  большую, büyük, groot, grote, duży, dużą, बड़ा, बड़ी, besar, stor, stora, великий, велика, velký, velká, μεγάλο,
  μεγάλη, גדול, גדולה, بزرگ, iso, suuri, nagy, mare, বড়
- small, little, tiny | 小, 小さい, 小さな, 작은, petit, petite, pequeño, pequeña, pequeno, pequena, صغير, صغيرة, เล็ก, nhỏ,
  bé, klein, kleine, kleinen, piccolo, piccola, маленький, маленькую, küçük, mały, małą, छोटा, छोटी, kecil, liten,
  lilla, малий, маленька, malý, malá, μικρό, μικρή, קטן, קטנה, کوچک, کوچیک, pieni, kis, kicsi, mic, mică, ছোট
- long, tall | 长, 高, 長い, 背の高い, 긴, 높은, long, longue, largo, alto, longo, comprido, طويل, طويلة, ยาว, สูง, dài, cao,
  lang, lange, hohe, lungo, lunga, длинный, высокий, uzun, hoge, długi, wysoki, लंबा, लंबी, panjang, tinggi, lång,
  hög, довгий, високий, dlouhý, vysoký, μακρύ, ψηλό, ארוך, גבוה, دراز, بلند, pitkä, korkea, hosszú, magas, lung,
  înalt, লম্বা, উঁচু
- short | 短, 矮, 短い, 低い, 짧은, 낮은, court, courte, corto, curto, curta, قصير, قصيرة, สั้น, เตี้ย, ngắn, thấp, kurz, kurze,
  basso, короткий, низкий, kısa, kort, korte, krótki, niski, नाटा, pendek, korta, низький, krátký, nízký, κοντό,
  κοντή, קצר, נמוך, کوتاه, lyhyt, matala, rövid, alacsony, scurt, scund, খাটো, বেঁটে
- round | 圆, 圆形, 丸い, 둥근, 동그란, rond, ronde, redondo, redonda, دائري, مستدير, กลม, tròn, rund, runde, rotondo, rotonda,
  круглый, круглую, yuvarlak, okrągły, okrągłą, गोल, bulat, bundar, runda, круглий, кругла, kulatý, kulatá, στρογγυλό,
  στρογγυλή, עגול, עגולה, گرد, pyöreä, kerek, rotund, rotundă, গোল
- square | 方形, 正方形, 四角い, 네모난, 사각형, carré, carrée, cuadrado, cuadrada, quadrado, quadrada, مربع, สี่เหลี่ยม, vuông,
  quadratisch, eckige, quadrato, quadrata, квадратный, квадратную, kare, vierkant, vierkante, kwadratowy, चौकोर,
  persegi, fyrkantig, fyrkantiga, квадратний, квадратна, čtvercový, hranatý, τετράγωνο, τετράγωνη, מרובע, מרובעת,
  مربعی, چهارگوش, neliskulmainen, neliönmuotoinen, szögletes, négyzetes, pătrat, pătrată, চৌকো, বর্গাকার
- empty | 空, 空的, 空の, 빈, vide, vacío, vacía, vazio, vazia, فارغ, فارغة, ว่าง, ว่างเปล่า, rỗng, trống, leer, leere,
  vuoto, vuota, пустой, пустую, boş, leeg, lege, pusty, pustą, खाली, kosong, tom, tomma, порожній, порожня, пустий,
  prázdný, prázdná, άδειο, άδεια, ריק, ריקה, خالی, tyhjä, üres, gol, goală, খালি, ফাঁকা
- full | 满, 满的, いっぱいの, 満杯の, 가득 찬, plein, pleine, lleno, llena, cheio, cheia, ممتلئ, مليء, เต็ม, đầy, voll, volle,
  pieno, piena, полный, полную, dolu, vol, pełny, pełną, भरा, भरी, penuh, full, fulla, повний, повна, plný, plná,
  γεμάτο, γεμάτη, מלא, מלאה, پر, täysi, täysinäinen, teli, tele, plin, plină, ভরা, ভর্তি
- dirty | 脏, 汚い, 汚れた, 더러운, sale, sucio, sucia, sujo, suja, متسخ, وسخ, สกปรก, bẩn, dơ, schmutzig, schmutzige, sporco,
  sporca, грязный, грязную, kirli, vuil, vuile, brudny, brudną, गंदा, गंदी, kotor, smutsig, smutsiga, брудний, брудна,
  špinavý, špinavá, βρώμικο, λερωμένο, מלוכלך, מלוכלכת, کثیف, likainen, piszkos, koszos, murdar, murdară, নোংরা, ময়লা
- clean | 干净, きれいな, 清潔な, 깨끗한, propre, limpio, limpo, نظيف, نظيفة, สะอาด, sạch, sauber, saubere, pulito, pulita,
  чистый, чистую, temiz, schoon, schone, czysty, czystą, साफ, साफ़, bersih, ren, rena, чистий, чиста, čistý, čistá,
  καθαρό, καθαρή, נקי, נקייה, تمیز, puhdas, tiszta, curat, curată, পরিষ্কার
- hot | 热, 烫, 熱い, 뜨거운, chaud, chaude, caliente, quente, ساخن, ร้อน, nóng, heiß, heiße, caldo, calda, горячий, горячую,
  sıcak, heet, hete, gorący, gorącą, गरम, गर्म, panas, varm, varma, гарячий, гаряча, horký, horká, ζεστό, καυτό, חם,
  חמה, داغ, گرم, kuuma, forró, meleg, fierbinte, cald, গরম
- cold | 冷, 凉, 冷たい, 차가운, froid, froide, frío, fría, frio, fria, بارد, เย็น, lạnh, kalt, kalte, freddo, fredda,
  холодный, холодную, soğuk, koud, koude, zimny, zimną, ठंडा, ठंडी, dingin, kall, kalla, холодний, холодна, studený,
  studená, κρύο, κρύα, קר, קרה, سرد, kylmä, hideg, rece, ঠান্ডা
- wet | 湿, 濡れた, 젖은, mouillé, mouillée, mojado, mojada, molhado, molhada, مبلل, เปียก, ướt, nass, nasse, bagnato,
  bagnata, мокрый, мокрую, ıslak, nat, natte, mokry, mokrą, गीला, गीली, basah, våt, blöt, мокрий, вологий, mokrý,
  vlhký, βρεγμένο, υγρό, רטוב, רטובה, خیس, مرطوب, märkä, kostea, nedves, vizes, ud, udă, umed, ভেজা
- broken | 破, 坏的, 壊れた, 割れた, 깨진, 고장난, cassé, cassée, roto, rota, quebrado, quebrada, مكسور, แตก, พัง, vỡ, hỏng, kaputt,
  zerbrochene, rotto, rotta, сломанный, разбитый, kırık, bozuk, kapot, gebroken, zepsuty, rozbity, टूटा, टूटी, rusak,
  pecah, trasig, trasiga, зламаний, розбитий, rozbitý, zlomený, σπασμένο, χαλασμένο, שבור, שבורה, מקולקל, شکسته, خراب,
  rikkinäinen, törött, elromlott, spart, stricat, rupt, ভাঙা, নষ্ট
- new | 新, 新しい, 새, 새로운, nouveau, nouvelle, nuevo, nueva, novo, nova, جديد, جديدة, ใหม่, mới, neu, neue, nuovo, nuova,
  новый, новую, yeni, nieuw, nieuwe, nowy, nową, नया, नई, baru, ny, nya, новий, нова, nový, nová, καινούργιο, νέο,
  חדש, חדשה, جدید, نو, uusi, új, nou, nouă, নতুন
- old | 旧, 古い, 낡은, 오래된, vieux, vieille, viejo, vieja, velho, velha, قديم, قديمة, เก่า, cũ, alte, alten, vecchio,
  vecchia, старый, старую, eski, oud, oude, stary, starą, पुराना, पुरानी, usang, lama, gammal, gamla, старий, стара,
  starý, stará, παλιό, παλιά, ישן, ישנה, قدیمی, کهنه, vanha, régi, vechi, veche, পুরনো, পুরোনো
- striped | 条纹, 縞模様の, ストライプの, 줄무늬, rayé, rayée, rayado, a rayas, listrado, listrada, مخطط, ลายทาง, sọc, gestreift,
  gestreifte, a righe, полосатый, полосатую, çizgili, gestreept, gestreepte, w paski, धारीदार, bergaris, randig,
  randiga, смугастий, смугаста, pruhovaný, ριγέ, מפוספס, עם פסים, راه‌راه, raidallinen, csíkos, dungat, cu dungi,
  ডোরাকাটা
- wooden, wood | 木, 木制, 木製, 木の, 나무, 목재, en bois, bois, madera, madeira, خشبي, خشبية, ไม้, gỗ, holz, hölzerne, legno,
  деревянный, деревянную, ahşap, tahta, houten, hout, drewniany, drewnianą, लकड़ी, kayu, trä, дерев'яний, дерев'яна,
  dřevěný, dřevěná, ξύλινο, ξύλινη, עץ, מעץ, چوبی, puinen, fa, de lemn, din lemn, কাঠের
- metal, steel | 金属, 钢, 金属製, 금속, 철제, métal, métallique, acier, metal, metálico, acero, aço, معدني, معدنية, โลหะ,
  เหล็ก, kim loại, thép, metall, stahl, metallo, acciaio, металлический, стальной, çelik, metalen, stalen, metalowy,
  stalowy, धातु, स्टील, logam, baja, stål, металевий, сталевий, kovový, ocelový, μεταλλικό, ατσάλινο, מתכת, ממתכת,
  פלדה, فلزی, فولادی, metallinen, teräksinen, fém, acél, metalic, de metal, de oțel, ধাতব, স্টিলের
- plastic | 塑料, プラスチック, 플라스틱, plastique, plástico, بلاستيكي, بلاستيك, พลาสติก, nhựa, plastik, kunststoff, plastica,
  пластиковый, пластиковую, plastic, plastikowy, plastikową, प्लास्टिक, plast, пластиковий, пластмасовий, plastový,
  plastová, πλαστικό, πλαστική, פלסטיק, מפלסטיק, پلاستیکی, muovinen, műanyag, de plastic, din plastic, প্লাস্টিকের
- glass | 玻璃, ガラス, 유리, en verre, vidrio, cristal, vidro, زجاجي, زجاج, ทําจากแก้ว, กระจก, thủy tinh, aus glas,
  gläserne, vetro, стеклянный, стеклянную, cam, glazen, szklany, szklaną, कांच, kaca, av glas, скляний, скляна,
  skleněný, skleněná, γυάλινο, γυάλινη, זכוכית, מזכוכית, شیشه‌ای, lasinen, üvegből készült, de sticlă, din sticlă,
  কাচের, কাঁচের
- paper, cardboard | 纸, 纸板, 紙, 段ボール, 종이, 판지, papier, en carton, papel, de cartón, papelão, ورقي, كرتون, กระดาษ, giấy,
  bìa cứng, pappe, carta, di cartone, бумажный, картонный, kağıt, karton, papieren, kartonnen, papierowy, kartonowy,
  कागज, गत्ता, kertas, kardus, papper, papp, паперовий, картонний, papírový, kartonový, χάρτινο, χαρτονένιο, מנייר,
  מקרטון, کاغذی, مقوایی, paperinen, pahvinen, papír, de hârtie, de carton, কাগজের, পিচবোর্ডের
- ceramic | 陶瓷, 瓷, 陶器, セラミック, 도자기, 세라믹, céramique, cerámica, cerâmica, خزفي, سيراميك, เซรามิก, gốm, sứ, keramik,
  ceramica, керамический, керамическую, seramik, keramisch, keramische, ceramiczny, ceramiczną, सिरेमिक, चीनी मिट्टी,
  керамічний, керамічна, keramický, κεραμικό, κεραμική, קרמי, מקרמיקה, سرامیکی, سفالی, keraaminen, kerámia, ceramic,
  din ceramică, সিরামিকের, চীনামাটির
- two, both | 两, 两个, 二つ, 両方, 두, 둘 다, deux, les deux, dos, ambos, ambas, dois, duas, اثنين, كلا, สอง, ทั้งสอง, hai, cả
  hai, zwei, beide, due, entrambi, entrambe, два, две, оба, обе, iki, her iki, twee, allebei, dwa, dwie, oba, दोनों,
  dua, keduanya, två, båda, дві, обидва, dva, dvě, δύο, δυο, και τα δύο, שניים, שתיים, שתי, دو, هر دو, دوتا, kaksi,
  molemmat, két, kettő, mindkét, doi, două, ambele, দুই, দুটো, উভয়
- three | 三, 三个, 三つ, 세, 셋, trois, tres, três, ثلاثة, ثلاث, สาม, ba, drei, tre, три, üç, drie, trzy, तीन, tiga, tři,
  τρία, τρεις, שלוש, שלושה, سه, سه تا, kolme, három, trei, তিন, তিনটে, তিনটি
- all, every | 所有, 全部, すべて, 全て, 모든, 모두, tous, toutes, chaque, todos, todas, cada, كل, جميع, ทั้งหมด, ทุก, tất cả, mọi,
  alle, jede, tutti, tutte, ogni, все, каждый, tüm, bütün, hepsi, elke, wszystkie, każdy, सभी, सब, semua, setiap,
  alla, varje, всі, усі, кожен, všechny, všechno, každý, όλα, όλες, κάθε, כל, הכול, כולם, همه, تمام, هر, kaikki,
  jokainen, minden, összes, mindegyik, toate, toți, fiecare, সব, সমস্ত, প্রতিটি
- half | 一半, 半, 半分, 반, 절반, moitié, demi, mitad, metade, نصف, ครึ่ง, nửa, một nửa, halb, hälfte, metà, половина,
  наполовину, yarım, yarı, half, helft, pół, połowa, आधा, आधी, setengah, separuh, halv, hälften, пів, polovina, půl,
  μισό, μισή, חצי, מחצית, نیم, puolikas, puolet, fél, jumătate, অর্ধেক, আধা
thing:
- box, carton, case | 盒子, 箱子, 盒, 箱, ボックス, 상자, 박스, boîte, caja, caixa, صندوق, علبة, กล่อง, hộp, kiste, schachtel, box,
  scatola, коробка, ящик, kutu, doos, pudełko, pudło, डिब्बा, बक्सा, kotak, kardus, låda, ask, krabice, krabička,
  κουτί, קופסה, ארגז, جعبه, laatikko, rasia, doboz, cutie, বাক্স
- bin, tote, tub | 收纳箱, 料箱, 收納箱, 収納ボックス, 수납함, bac, contenedor, cubeta, caixa organizadora, حاوية, กระบะ, thùng,
  behälter, kasten, contenitore, контейнер, kasa, bak, pojemnik, डिब्बा, wadah, låda, короб, přepravka, box, κάδος,
  מיכל, ארגז אחסון, سطل, باکس, säilytyslaatikko, laari, tároló, ládika, ladă, container, বিন
- basket, hamper, laundry basket | 篮子, 筐, 籃子, かご, 籠, バスケット, 바구니, panier, corbeille, cesta, canasta, cesto, سلة,
  ตะกร้า, giỏ, rổ, korb, cestino, корзина, корзинка, sepet, mand, kosz, koszyk, टोकरी, keranjang, korg, кошик, koš,
  košík, καλάθι, סל, סלסלה, سبد, kori, kosár, coș, ঝুড়ি
- bag, sack, pouch, tote | 袋子, 包, 袋, バッグ, かばん, 가방, 봉투, 봉지, sac, sachet, bolsa, saco, sacola, كيس, حقيبة, ถุง, กระเป๋า,
  túi, tasche, tüte, beutel, borsa, sacchetto, сумка, пакет, мешок, çanta, torba, poşet, tas, zak, torebka, थैला, बैग,
  थैली, kantong, påse, väska, мішок, taška, sáček, τσάντα, σακούλα, תיק, שקית, کیف, کیسه, laukku, kassi, pussi, táska,
  zacskó, szatyor, geantă, pungă, sacoșă, ব্যাগ, থলে
- bottle, flask | 瓶子, 瓶, ボトル, ペットボトル, 병, bouteille, flacon, botella, garrafa, زجاجة, قنينة, قارورة, ขวด, chai,
  flasche, bottiglia, бутылка, şişe, fles, butelka, बोतल, botol, flaska, пляшка, láhev, lahev, μπουκάλι, בקבוק, بطری,
  pullo, palack, üveg, sticlă, বোতল
- jar, pot | 罐子, 玻璃罐, 瓶, 유리병, 단지, bocal, pot, frasco, tarro, pote, برطمان, مرطبان, โหล, กระปุก, lọ, hũ, einmachglas,
  schraubglas, barattolo, vasetto, банка, kavanoz, słoik, जार, मर्तबान, toples, stoples, burk, слоїк, zavařovačka,
  zavařovací sklenice, βάζο, βαζάκι, צנצנת, شیشه مربا, بانکه, purkki, lasipurkki, befőttesüveg, borcan, বয়াম, জার
- can, tin | 罐头, 易拉罐, 罐, 缶, 缶詰, 캔, 깡통, 통조림, canette, boîte de conserve, lata, علبة, กระป๋อง, lon, dose, büchse,
  lattina, scatoletta, банка, teneke, konserve, blik, blikje, puszka, कैन, kaleng, burk, konservburk, бляшанка,
  консерва, plechovka, konzerva, κονσέρβα, κουτάκι, פחית, קופסת שימורים, قوطی, کنسرو, tölkki, konzerv, konzervdoboz,
  conservă, doză, ক্যান, কৌটা
- container, tub, canister | 容器, 入れ物, 용기, 통, récipient, contenant, recipiente, contenedor, envase, وعاء, حاوية, ภาชนะ,
  hộp đựng, behälter, gefäß, contenitore, контейнер, ёмкость, kap, bakje, pojemnik, डिब्बा, कंटेनर, wadah, behållare,
  ємність, nádoba, dóza, δοχείο, τάπερ, מיכל, ظرف, astia, säiliö, tartály, edény, recipient, caserolă, পাত্র,
  কন্টেইনার
- crate | 板条箱, 木箱, クレート, 궤짝, 나무 상자, caisse, cageot, caja, caixote, engradado, صندوق, ลัง, thùng gỗ, sọt, kiste,
  kasten, cassa, cassetta, ящик, kasa, sandık, krat, kist, skrzynka, पेटी, क्रेट, peti, låda, bedna, přepravka,
  καφάσι, κιβώτιο, τελάρο, ארגז, puulaatikko, láda, rekesz, ladă, lădiță, ক্রেট
- bucket, pail | 桶, 水桶, バケツ, 양동이, seau, cubeta, balde, دلو, سطل, ถัง, xô, eimer, secchio, ведро, kova, emmer, wiadro,
  बाल्टी, ember, hink, відро, kbelík, kýbl, κουβάς, דלי, ämpäri, sanko, vödör, găleată, বালতি
- tray | 托盘, 托盤, トレー, トレイ, お盆, 쟁반, 트레이, plateau, bandeja, charola, tabuleiro, صينية, ถาด, khay, mâm, tablett, vassoio,
  поднос, лоток, tepsi, dienblad, taca, ट्रे, nampan, baki, bricka, таця, піднос, tác, podnos, δίσκος, מגש, سینی,
  tarjotin, tálca, tavă, ট্রে
- trash can, bin, garbage can, rubbish bin, dustbin, wastebasket, trash | 垃圾桶, 垃圾箱, ゴミ箱, ごみ箱, 쓰레기통, 휴지통, poubelle,
  papelera, basurero, cubo de basura, lixeira, caixote do lixo, سلة المهملات, سلة القمامة, ถังขยะ, thùng rác,
  mülleimer, papierkorb, abfalleimer, pattumiera, cestino, мусорное ведро, урна, мусорка, çöp kutusu, çöp kovası,
  prullenbak, vuilnisbak, kosz na śmieci, śmietnik, कूड़ेदान, डस्टबिन, tempat sampah, tong sampah, soptunna,
  papperskorg, смітник, відро для сміття, odpadkový koš, popelnice, σκουπιδοτενεκές, κάδος σκουπιδιών, פח, פח אשפה,
  سطل زباله, سطل آشغال, roskis, roskakori, szemetes, kuka, coș de gunoi, pubelă, ডাস্টবিন, ময়লার ঝুড়ি
- carton | 纸盒, 纸箱, 紙パック, 段ボール, 종이팩, carton, cartón, caixa, كرتونة, กล่องกระดาษ, hộp giấy, karton, cartone, коробка,
  koli, pak, कार्टन, kardus, kartong, картонна коробка, χαρτόκουτο, κούτα, קרטון, کارتن, pahvilaatikko, kartonki,
  kartondoboz, cutie de carton, কার্টন
- packet, pack, package, sachet | 小包, 包装袋, パック, 小袋, 봉지, 팩, paquet, sachet, paquete, pacote, عبوة, ซอง, ห่อ, gói,
  packung, päckchen, pacchetto, confezione, пачка, упаковка, paket, pakje, paczka, opakowanie, पैकेट, bungkus,
  förpackning, пакетик, balíček, sáček, πακέτο, φακελάκι, חפיסה, שקיק, پاکت, بسته, pakkaus, tasak, pachet, pliculeț,
  প্যাকেট
- parcel, package | 包裹, 快递, 小包, 荷物, 소포, 택배, colis, paquete, encomenda, pacote, طرد, พัสดุ, bưu kiện, paket, pacco,
  посылка, koli, pakket, paczka, पार्सल, посилка, пакунок, balík, zásilka, δέμα, חבילה, بسته پستی, مرسوله, paketti,
  csomag, colet, পার্সেল
- vase | 花瓶, 꽃병, 화병, vase, jarrón, florero, vaso, مزهرية, แจกัน, bình hoa, lọ hoa, ваза, vazo, vaas, wazon, फूलदान,
  vas, váza, βάζο, ανθοδοχείο, אגרטל, گلدان, maljakko, vaasi, vază, ফুলদানি
- flowerpot, plant pot, planter, pot | 花盆, 植木鉢, 화분, pot de fleurs, maceta, vaso, أصيص, กระถาง, chậu hoa, chậu cây,
  blumentopf, цветочный горшок, горшок, saksı, bloempot, doniczka, गमला, pot bunga, kruka, blomkruka, вазон, горщик,
  květináč, γλάστρα, עציץ, گلدان, kukkaruukku, ruukku, virágcserép, cserép, ghiveci, টব, ফুলের টব
- lid, cover, top | 盖子, 蓋子, 盖, 蓋, ふた, フタ, 뚜껑, couvercle, tapa, tampa, غطاء, ฝา, nắp, vung, deckel, coperchio, крышка,
  kapak, deksel, pokrywka, wieczko, ढक्कन, tutup, lock, кришка, víko, poklice, καπάκι, מכסה, درپوش, درب ظرف, kansi,
  fedő, fedél, capac, ঢাকনা
- cap, bottle cap, top | 瓶盖, 瓶蓋, キャップ, 병뚜껑, 마개, bouchon, capuchon, tapón, tampa, tampinha, غطاء, سدادة, ฝาขวด, nắp
  chai, kappe, verschluss, tappo, крышка, колпачок, kapak, dop, nakrętka, ढक्कन, tutup botol, kork, ковпачок,
  кришечка, víčko, uzávěr, πώμα, τάπα, פקק, در بطری, سرپوش, korkki, kupak, căpăcel, ছিপি
- rack, stand | 架子, 支架, ラック, 거치대, 랙, support, étagère, estante, soporte, suporte, حامل, رف, ชั้นวาง, giá đỡ, kệ,
  gestell, ständer, rastrelliera, стойка, стеллаж, raf, rek, stojak, रैक, rak, ställ, стійка, стелаж, stojan, regál,
  σχάρα, ραφιέρα, מתקן, מעמד, رک, قفسه, teline, állvány, rastel, stativ, র‍্যাক
- holder, caddy, organizer | 支架, ホルダー, 홀더, 꽂이, support, soporte, suporte, حامل, ที่วาง, giá đỡ, halter, halterung,
  supporto, держатель, подставка, tutucu, houder, uchwyt, होल्डर, dudukan, hållare, тримач, підставка, držák, θήκη,
  βάση, מחזיק, מעמד, نگهدارنده, پایه, pidike, pidin, tartó, suport, হোল্ডার
- backpack, rucksack, knapsack | 背包, 书包, リュック, バックパック, 배낭, 백팩, sac à dos, mochila, حقيبة ظهر, เป้, ba lô, rucksack,
  zaino, рюкзак, sırt çantası, rugzak, plecak, बस्ता, बैकपैक, ransel, ryggsäck, наплічник, batoh, σακίδιο, תרמיל, תיק
  גב, کوله‌پشتی, کوله, reppu, hátizsák, rucsac, ghiozdan, ব্যাকপ্যাক
- suitcase, case, luggage | 行李箱, 手提箱, スーツケース, 여행 가방, 캐리어, valise, maleta, valija, mala, حقيبة سفر, กระเป๋าเดินทาง, va
  li, koffer, valigia, чемодан, bavul, valiz, walizka, सूटकेस, koper, resväska, валіза, kufr, βαλίτσα, מזוודה, چمدان,
  matkalaukku, bőrönd, valiză, geamantan, স্যুটকেস
- tube | 管子, 软管, チューブ, 튜브, tube, tubo, bisnaga, أنبوب, หลอด, ống, tuýp, röhre, tubetto, тюбик, трубка, tüp, buis,
  tubka, ट्यूब, tabung, tub, tuba, trubka, σωληνάριο, σωλήνας, שפופרת, צינור, لوله, تیوب, putki, tuubi, tubus, cső,
  টিউব, নল
- thermos, flask, vacuum flask | 保温杯, 保温瓶, 魔法瓶, 水筒, 보온병, thermos, termo, garrafa térmica, ترمس, กระติกน้ําร้อน, bình
  giữ nhiệt, phích, thermoskanne, термос, termos, thermosfles, थर्मस, termoska, θερμός, תרמוס, فلاسک, termospullo,
  termosz, ফ্লাস্ক, থার্মোস
- toolbox, tool chest | 工具箱, 道具箱, 공구함, 공구 상자, boîte à outils, caja de herramientas, caixa de ferramentas, صندوق أدوات,
  กล่องเครื่องมือ, hộp dụng cụ, werkzeugkasten, cassetta degli attrezzi, ящик для инструментов, alet çantası,
  gereedschapskist, skrzynka narzędziowa, टूलबॉक्स, kotak perkakas, verktygslåda, ящик для інструментів, kufr na
  nářadí, bedna na nářadí, εργαλειοθήκη, ארגז כלים, جعبه ابزار, työkalupakki, szerszámosláda, cutie de scule, trusă de
  scule, টুলবক্স
- lunchbox, lunch box, bento box | 饭盒, 便当盒, 弁当箱, 도시락통, boîte à lunch, fiambrera, lonchera, marmita, lancheira, علبة
  غداء, กล่องข้าว, hộp cơm, brotdose, portapranzo, ланчбокс, beslenme çantası, broodtrommel, śniadaniówka, टिफिन,
  kotak bekal, matlåda, svačinový box, krabička na svačinu, δοχείο φαγητού, קופסת אוכל, ظرف غذا, eväsrasia,
  uzsonnásdoboz, ételdoboz, cutie de prânz, টিফিন বক্স, লাঞ্চবক্স
- cup, teacup, mug | 杯子, 杯, 茶杯, カップ, コップ, 컵, 잔, tasse, gobelet, taza, vaso, xícara, chávena, copo, كوب, فنجان, ถ้วย,
  แก้ว, cốc, tách, ly, becher, tazza, tazzina, чашка, стаканчик, fincan, bardak, kopje, beker, filiżanka, kubek, कप,
  प्याला, cangkir, kopp, горнятко, šálek, kelímek, φλιτζάνι, κύπελλο, כוס, ספל, kuppi, csésze, ceașcă, কাপ, পেয়ালা
- mug, cup, coffee cup | 马克杯, 馬克杯, 杯子, マグカップ, マグ, 머그잔, 머그컵, mug, tasse, taza, caneca, كوب, แก้วมัค, cốc, becher,
  tazza, кружка, kupa, mok, kubek, मग, cangkir, mugg, кухоль, hrnek, hrneček, κούπα, ספל, ماگ, لیوان دسته‌دار, muki,
  bögre, cană, মগ
- glass, tumbler, drinking glass, cup | 玻璃杯, グラス, コップ, 유리잔, 유리컵, verre, vaso, copo, كأس, แก้ว, ly, cốc, glas,
  bicchiere, стакан, bardak, szklanka, गिलास, gelas, склянка, sklenice, sklenička, ποτήρι, כוס, لیوان, استکان, lasi,
  juomalasi, pohár, pahar, গ্লাস
- wine glass, wineglass, goblet | 酒杯, 高脚杯, ワイングラス, 와인잔, verre à vin, copa, taça, كأس نبيذ, แก้วไวน์, ly rượu,
  weinglas, calice, бокал, фужер, kadeh, wijnglas, kieliszek, वाइन गिलास, gelas anggur, vinglas, келих, sklenice na
  víno, ποτήρι κρασιού, כוס יין, جام, جام شراب, viinilasi, borospohár, pahar de vin, ওয়াইন গ্লাস
- bowl, dish | 碗, ボウル, お椀, 茶碗, 그릇, 사발, bol, saladier, cuenco, tazón, tigela, وعاء, سلطانية, زبدية, ชาม, ถ้วย, bát, tô,
  chén, schüssel, schale, ciotola, scodella, миска, чаша, kase, kâse, kom, schaal, miska, कटोरा, कटोरी, mangkuk,
  mangkok, skål, піала, mísa, μπολ, קערה, קערית, کاسه, پیاله, kulho, tál, tálka, castron, বাটি
- plate, dish, platter | 盘子, 盤子, 碟子, 皿, お皿, プレート, 접시, assiette, plato, prato, طبق, صحن, จาน, đĩa, dĩa, teller, piatto,
  тарелка, tabak, bord, talerz, प्लेट, थाली, piring, tallrik, тарілка, talíř, πιάτο, צלחת, بشقاب, lautanen, tányér,
  farfurie, প্লেট, থালা
- saucer | 茶碟, 碟子, ソーサー, 受け皿, 잔 받침, soucoupe, platillo, pires, صحن فنجان, จานรอง, đĩa lót, untertasse, piattino,
  блюдце, fincan tabağı, schoteltje, spodek, तश्तरी, lepek, tefat, podšálek, talířek, πιατάκι, צלוחית, نعلبکی,
  aluslautanen, tassi, csészealj, farfurioară, পিরিচ
- pot, saucepan, cooking pot, pan, stockpot | 锅, 鍋, 汤锅, なべ, 냄비, casserole, marmite, olla, cazuela, cacerola, panela,
  tacho, قدر, طنجرة, หม้อ, nồi, xoong, topf, kochtopf, pentola, кастрюля, tencere, pan, kookpan, garnek, पतीला, भगोना,
  panci, kastrull, gryta, каструля, hrnec, kastrol, κατσαρόλα, סיר, قابلمه, دیگ, kattila, pata, fazék, lábas, oală,
  cratiță, হাঁড়ি, পাতিল
- frying pan, pan, skillet, frypan | 平底锅, 煎锅, 炒锅, フライパン, 프라이팬, 팬, poêle, sartén, frigideira, مقلاة, กระทะ, chảo,
  pfanne, bratpfanne, padella, сковорода, сковородка, tava, koekenpan, patelnia, पैन, तवा, कड़ाही, wajan,
  penggorengan, stekpanna, сковорідка, пательня, pánev, pánvička, τηγάνι, מחבת, ماهیتابه, تابه, paistinpannu, pannu,
  serpenyő, tigaie, ফ্রাইং প্যান, কড়াই, তাওয়া
- kettle, teakettle | 水壶, 烧水壶, やかん, ケトル, 주전자, bouilloire, hervidor, chaleira, غلاية, กาต้มน้ํา, ấm đun nước,
  wasserkocher, kessel, bollitore, чайник, su ısıtıcısı, çaydanlık, waterkoker, ketel, czajnik, केतली, cerek,
  vattenkokare, konvice, rychlovarná konvice, βραστήρας, קומקום, کتری, vedenkeitin, vízforraló, fierbător, কেটলি
- teapot, pot | 茶壶, 茶壺, 急須, ティーポット, 찻주전자, théière, tetera, bule, إبريق شاي, กาน้ําชา, ấm trà, teekanne, teiera,
  чайник, заварник, demlik, theepot, imbryk, चायदानी, teko, tekanna, заварювальний чайник, čajová konvice, čajník,
  τσαγιέρα, קנקן תה, قوری, teekannu, teepannu, teáskanna, ceainic, টিপট, চায়ের পাত্র
- coffee pot, coffeepot, pot | 咖啡壶, コーヒーポット, 커피포트, cafetière, cafetera, cafeteira, إبريق قهوة, دلة, กากาแฟ, bình cà
  phê, kaffeekanne, caffettiera, кофейник, cezve, koffiepot, dzbanek do kawy, कॉफी पॉट, teko kopi, kaffekanna, кавник,
  турка, konvice na kávu, μπρίκι, κανάτα καφέ, קנקן קפה, פינג'אן, قهوه‌جوش, kahvipannu, kávéskanna, ibric, কফির পাত্র
- pitcher, jug, carafe | 水罐, 水壶, ピッチャー, 水差し, 피처, 물병, pichet, carafe, cruche, jarra, jarro, إبريق, เหยือก, bình nước,
  krug, kanne, brocca, caraffa, кувшин, графин, sürahi, kan, dzbanek, जग, teko, kendi, kanna, tillbringare, глечик,
  глек, džbán, κανάτα, קנקן, כד, پارچ, kannu, kancsó, carafă, ulcior, জগ
- fork | 叉子, 餐叉, フォーク, 포크, fourchette, tenedor, garfo, شوكة, ส้อม, nĩa, dĩa, gabel, forchetta, вилка, çatal, vork,
  widelec, कांटा, garpu, gaffel, виделка, vidlička, πιρούνι, מזלג, چنگال, haarukka, villa, furculiță, কাঁটাচামচ
- knife | 刀, 刀子, ナイフ, 包丁, 칼, 나이프, couteau, cuchillo, faca, سكين, มีด, dao, messer, coltello, нож, bıçak, mes, nóż,
  चाकू, छुरी, pisau, kniv, ніж, nůž, μαχαίρι, סכין, چاقو, کارد, veitsi, kés, cuțit, ছুরি, চাকু
- spoon, teaspoon, tablespoon | 勺子, 汤匙, 调羹, スプーン, さじ, 숟가락, 스푼, cuillère, cuiller, cuchara, cucharilla, colher, ملعقة,
  ช้อน, thìa, muỗng, löffel, cucchiaio, cucchiaino, ложка, kaşık, lepel, łyżka, łyżeczka, चम्मच, sendok, sked,
  ложечка, lžíce, lžička, κουτάλι, κουταλάκι, כף, כפית, قاشق, lusikka, kanál, lingură, linguriță, চামচ
- chopstick | 筷子, 箸, お箸, 젓가락, baguettes, palillos, hashi, pauzinhos, عيدان الأكل, ตะเกียบ, đũa, essstäbchen, stäbchen,
  bacchette, палочки, yemek çubuğu, eetstokje, pałeczki, चॉपस्टिक, sumpit, ätpinne, паличка для їжі, hůlka, jídelní
  hůlka, ξυλάκι φαγητού, τσόπστικ, מקל אכילה, צ'ופסטיק, چوب غذاخوری, چاپستیک, syömäpuikko, evőpálcika, bețișor
  chinezesc, চপস্টিক
- spatula, turner, flipper, fish slice | 锅铲, 铲子, フライ返し, へら, 뒤집개, 주걱, spatule, espátula, ملعقة مسطحة, ตะหลิว, xẻng lật,
  pfannenwender, spatola, лопатка, spatula, spatel, łopatka, पलटा, sutil, stekspade, obracečka, stěrka, σπάτουλα,
  מרית, תרווד, کفگیر, کاردک, lasta, paistinlasta, spatulă, খুন্তি, স্প্যাচুলা
- ladle, dipper | 汤勺, お玉, おたま, 국자, louche, cucharón, concha, مغرفة, ทัพพี, กระบวย, muôi, vá, kelle, schöpflöffel,
  mestolo, половник, kepçe, soeplepel, chochla, करछुल, sendok sayur, centong, slev, ополоник, черпак, naběračka,
  κουτάλα, מצקת, ملاقه, kauha, merőkanál, polonic, হাতা
- whisk, beater | 打蛋器, 泡立て器, 거품기, fouet, batidor, batedor, مضرب بيض, ตะกร้อตีไข่, phới lồng, schneebesen, frusta,
  венчик, çırpıcı, garde, trzepaczka, फेंटनी, pengocok, visp, вінчик, metlička, αυγοδάρτης, σύρμα χτυπήματος, מטרפה,
  همزن دستی, vispilä, habverő, tel, হুইস্ক
- tongs | 夹子, 食品夹, トング, 집게, pince, pinzas, tenazas, pegador, ملقط, ที่คีบ, kẹp gắp, zange, pinza, щипцы, maşa, tang,
  szczypce, चिमटा, penjepit, tång, щипці, kuchyňské kleště, λαβίδα, τσιμπίδα, מלקחיים, انبر, ottimet, grillipihdit,
  csipesz, clește de bucătărie, চিমটা
- cutting board, chopping board, board | 砧板, 菜板, 案板, まな板, 도마, planche à découper, tabla de cortar, tábua de corte, لوح
  تقطيع, เขียง, thớt, schneidebrett, tagliere, разделочная доска, kesme tahtası, snijplank, deska do krojenia, चॉपिंग
  बोर्ड, talenan, skärbräda, обробна дошка, дошка для нарізання, prkénko, ξύλο κοπής, σανίδα κοπής, קרש חיתוך, تخته
  برش, تخته گوشت, leikkuulauta, vágódeszka, tocător, কাটিং বোর্ড, চপিং বোর্ড
- colander, strainer | 沥水篮, 滤盆, ざる, 소쿠리, 채반, passoire, colador, escurridor, escorredor, مصفاة, กระชอน, rổ, sieb,
  durchschlag, scolapasta, дуршлаг, süzgeç, kevgir, vergiet, durszlak, छलनी, saringan, durkslag, друшляк, cedník,
  σουρωτήρι, מסננת, آبکش, lävikkö, tésztaszűrő, strecurătoare, ঝাঁঝরি
- sieve, strainer, sifter | 筛子, 滤网, ふるい, こし器, 체, tamis, tamiz, colador, peneira, منخل, ตะแกรงร่อน, rây, sieb,
  setaccio, colino, сито, elek, zeef, sito, छलनी, ayakan, saringan, sil, ситечко, síto, sítko, κόσκινο, σήτα, נפה,
  الک, صافی, siivilä, szita, szűrő, sită, চালুনি, ছাঁকনি
- baking tray, baking sheet, cookie sheet, sheet pan | 烤盘, 天板, 오븐 팬, plaque de cuisson, bandeja de horno, assadeira,
  صينية فرن, ถาดอบ, khay nướng, backblech, teglia, противень, fırın tepsisi, bakplaat, blacha, बेकिंग ट्रे, loyang,
  bakplåt, деко, plech, plech na pečení, ταψί, λαμαρίνα, תבנית, תבנית אפייה, سینی فر, uunipelti, pelti, tepsi, tavă de
  copt, বেকিং ট্রে
- ramekin | 小烤碗, 烤盅, ココット, 라메킨, ramequin, ramequín, ramequim, رامكين, ถ้วยอบ, chén nướng, auflaufförmchen, pirottino,
  рамекин, sufle kabı, ovenschaaltje, kokilka, रैमेकिन, ramekin, portionsform, рамекін, кокотниця, zapékací miska,
  ραμεκέν, φορμάκι, רמקין, رمکین, ظرف سوفله, annosvuoka, szufléforma, formă de sufleu, র‍্যামেকিন
- cutlery, silverware, flatware, utensil | 餐具, カトラリー, 수저, 커트러리, couverts, cubiertos, talher, أدوات المائدة, ช้อนส้อม,
  dao nĩa, besteck, posate, столовые приборы, çatal bıçak, bestek, sztućce, कटलरी, alat makan, bestick, столові
  прибори, příbor, μαχαιροπίρουνα, סכו"ם, قاشق و چنگال, aterimet, evőeszköz, tacâm, tacâmuri, কাটলারি
- napkin, serviette | 餐巾, 餐巾纸, ナプキン, 냅킨, serviette, servilleta, guardanapo, منديل, ผ้าเช็ดปาก, khăn ăn, tovagliolo,
  салфетка, peçete, servet, serwetka, नैपकिन, serbet, servett, серветка, ubrousek, χαρτοπετσέτα, מפית, دستمال سفره,
  lautasliina, servetti, szalvéta, șervețel, șervet, ন্যাপকিন
- coaster | 杯垫, コースター, 컵받침, sous-verre, posavasos, porta-copos, قاعدة كوب, ที่รองแก้ว, lót ly, untersetzer,
  sottobicchiere, подставка под стакан, bardak altlığı, onderzetter, podkładka, कोस्टर, tatakan gelas, glasunderlägg,
  підставка під чашку, костер, podtácek, σουβέρ, תחתית לכוס, زیرلیوانی, lasinalunen, poháralátét, suport de pahar,
  কোস্টার
- straw, drinking straw | 吸管, ストロー, 빨대, paille, pajita, popote, canudo, palhinha, شفاطة, หลอดดูด, ống hút, strohhalm,
  cannuccia, трубочка, соломинка, pipet, rietje, słomka, स्ट्रॉ, sedotan, sugrör, brčko, slámka, καλαμάκι, קשית, קש,
  نی, pilli, szívószál, pai, স্ট্র
- grater | 擦丝器, 刨丝器, おろし金, 강판, râpe, rallador, ralador, مبشرة, ที่ขูด, bàn nạo, reibe, grattugia, тёрка, rende, rasp,
  tarka, कद्दूकस, parutan, rivjärn, тертка, терка, struhadlo, τρίφτης, פומפייה, מגרדת, رنده, raastin, reszelő,
  răzătoare, গ্রেটার, কুরুনি
- peeler | 削皮器, ピーラー, 皮むき器, 감자칼, 필러, éplucheur, économe, pelador, descascador, قشارة, ที่ปอกเปลือก, dao bào,
  sparschäler, pelapatate, овощечистка, soyacak, dunschiller, obieraczka, पीलर, pengupas, potatisskalare, овочечистка,
  škrabka, αποφλοιωτής, קולפן, پوست‌کن, kuorimaveitsi, hámozó, decojitor, পিলার
- rolling pin | 擀面杖, 麺棒, 밀대, rouleau à pâtisserie, rodillo, rolo de massa, شوبك, نشابة, ไม้นวดแป้ง, cây cán bột,
  nudelholz, mattarello, скалка, oklava, merdane, deegroller, wałek, बेलन, penggilas adonan, kavel, качалка, váleček,
  πλάστης, מערוך, وردنه, kaulin, sodrófa, nyújtófa, sucitor, făcăleț, বেলন, বেলনা
- dish rack, drying rack, drainer, dish drainer | 碗架, 沥水架, 水切りかご, 水切りラック, 식기 건조대, égouttoir, escurreplatos, escorredor
  de louça, رف الصحون, ที่คว่ําจาน, giá bát, kệ chén, abtropfgestell, scolapiatti, сушилка для посуды, bulaşıklık,
  afdruiprek, ociekacz, बर्तन स्टैंड, rak piring, diskställ, сушарка для посуду, odkapávač, πιατοθήκη, מתקן ייבוש
  כלים, آبچکان, جاظرفی, astiateline, astiankuivausteline, edényszárító, csepegtető, scurgător de vase, বাসনের র‍্যাক
- table | 桌子, 桌, 餐桌, テーブル, 食卓, 테이블, 탁자, 식탁, table, mesa, طاولة, منضدة, مائدة, โต๊ะ, bàn, tisch, tavolo, tavola, стол,
  столик, masa, tafel, stół, stolik, मेज़, टेबल, meja, bord, стіл, stůl, stolek, τραπέζι, שולחן, میز, pöytä, asztal,
  masă, টেবিল
- desk | 书桌, 办公桌, 書桌, 机, デスク, 책상, bureau, escritorio, escrivaninha, secretária, مكتب, โต๊ะทํางาน, bàn làm việc,
  schreibtisch, scrivania, письменный стол, çalışma masası, biurko, डेस्क, meja kerja, skrivbord, письмовий стіл,
  парта, psací stůl, γραφείο, שולחן כתיבה, מכתבה, میز تحریر, میز کار, työpöytä, kirjoituspöytä, íróasztal, birou,
  ডেস্ক
- chair, seat | 椅子, いす, イス, 의자, chaise, silla, cadeira, كرسي, เก้าอี้, ghế, stuhl, sedia, стул, sandalye, stoel,
  krzesło, कुर्सी, kursi, stol, стілець, židle, καρέκλα, כיסא, כסא, صندلی, tuoli, szék, scaun, চেয়ার
- stool | 凳子, スツール, 丸椅子, 스툴, tabouret, taburete, banqueta, banquinho, كرسي بلا ظهر, ม้านั่ง, ghế đẩu, hocker,
  sgabello, табурет, табуретка, tabure, kruk, stołek, taboret, स्टूल, bangku, pall, stolička, taburet, σκαμπό, σκαμνί,
  שרפרף, چهارپایه, jakkara, hokedli, zsámoly, টুল
- sofa, couch, settee | 沙发, 沙發, ソファ, ソファー, 소파, canapé, sofá, أريكة, كنبة, โซฟา, ghế sofa, sofa, couch, divano, диван,
  kanepe, bank, kanapa, सोफा, soffa, канапа, pohovka, gauč, καναπές, ספה, مبل, کاناپه, sohva, kanapé, canapea, সোফা
- armchair, easy chair | 扶手椅, 肘掛け椅子, アームチェア, 안락의자, fauteuil, sillón, poltrona, كرسي بذراعين, เก้าอี้นวม, ghế bành,
  sessel, кресло, koltuk, leunstoel, fotel, आरामकुर्सी, kursi berlengan, fåtölj, крісло, křeslo, πολυθρόνα, כורסה,
  صندلی راحتی, nojatuoli, fotoliu, আরামকেদারা
- bench | 长椅, 长凳, ベンチ, 벤치, banc, banco, مقعد, دكة, ม้านั่ง, ghế dài, bank, panca, panchina, скамейка, лавка, ławka,
  बेंच, bangku, bänk, лава, lavice, lavička, παγκάκι, ספסל, نیمکت, penkki, pad, bancă, বেঞ্চ
- bed | 床, ベッド, 침대, lit, cama, سرير, เตียง, giường, bett, letto, кровать, yatak, bed, łóżko, बिस्तर, पलंग, tempat
  tidur, ranjang, säng, ліжко, postel, κρεβάτι, מיטה, تخت, تختخواب, sänky, vuode, ágy, pat, বিছানা, খাট
- shelf, ledge, shelving | 架子, 搁板, 货架, 棚, 선반, étagère, estante, repisa, balda, prateleira, رف, ชั้นวาง, หิ้ง, kệ,
  regal, ablage, scaffale, mensola, ripiano, полка, raf, plank, schap, półka, शेल्फ, ताक, rak, hylla, полиця, поличка,
  police, polička, ράφι, מדף, قفسه, طاقچه, hylly, polc, raft, poliță, তাক, শেলফ
- bookcase, bookshelf | 书架, 书柜, 書架, 本棚, 책장, 책꽂이, bibliothèque, estantería, librero, estante, رف كتب, خزانة كتب,
  ชั้นหนังสือ, giá sách, kệ sách, bücherregal, libreria, книжный шкаф, книжная полка, kitaplık, boekenkast, regał,
  किताबों की अलमारी, rak buku, bokhylla, книжкова шафа, knihovna, βιβλιοθήκη, כוננית, ארון ספרים, قفسه کتاب, کتابخانه,
  kirjahylly, könyvespolc, könyvszekrény, bibliotecă, বইয়ের তাক, বুকশেলফ
- cabinet, cupboard | 柜子, 橱柜, 櫃子, 戸棚, キャビネット, 食器棚, 수납장, 찬장, 캐비닛, placard, armoire, armario, gabinete, alacena,
  armário, خزانة, دولاب, ตู้, tủ, schrank, armadietto, credenza, шкаф, шкафчик, dolap, kast, kastje, szafka, अलमारी,
  कैबिनेट, lemari, kabinet, skåp, шафка, шафа, skříňka, ντουλάπι, ארון, ארונית, کابینت, kaappi, szekrény, dulap,
  dulăpior, ক্যাবিনেট, আলমারি
- wardrobe, closet, armoire | 衣柜, 衣橱, クローゼット, 洋服だんす, 옷장, armoire, penderie, armario, ropero, guarda-roupa, خزانة
  ملابس, ตู้เสื้อผ้า, tủ quần áo, kleiderschrank, armadio, guardaroba, шкаф, гардероб, gardırop, kledingkast, szafa,
  अलमारी, lemari pakaian, garderob, шафа для одягу, skříň, šatník, ντουλάπα, ארון בגדים, کمد, کمد لباس, vaatekaappi,
  ruhásszekrény, gardrób, șifonier, ওয়ারড্রোব, আলমারি
- dresser, chest of drawers, bureau | 五斗柜, 抽屉柜, たんす, チェスト, 서랍장, commode, cómoda, cômoda, خزانة أدراج, ตู้ลิ้นชัก, tủ
  ngăn kéo, kommode, cassettiera, comò, комод, şifonyer, ladekast, komoda, ड्रेसर, lemari laci, byrå, prádelník,
  συρταριέρα, שידה, دراور, lipasto, komód, comodă, ড্রেসার
- drawer | 抽屉, 抽屜, 引き出し, 引出し, 서랍, tiroir, cajón, gaveta, درج, ลิ้นชัก, ngăn kéo, schublade, cassetto, ящик, çekmece,
  lade, szuflada, दराज, laci, låda, шухляда, висувний ящик, šuplík, zásuvka, συρτάρι, מגירה, کشو, vetolaatikko,
  laatikko, fiók, sertar, ড্রয়ার, দেরাজ
- nightstand, bedside table, night table | 床头柜, ナイトテーブル, 협탁, table de chevet, table de nuit, mesita de noche, mesilla,
  mesa de cabeceira, criado-mudo, كومودينو, โต๊ะข้างเตียง, tủ đầu giường, nachttisch, comodino, тумбочка, komodin,
  nachtkastje, szafka nocna, साइड टेबल, nakas, nattduksbord, noční stolek, κομοδίνο, שידת לילה, پاتختی, yöpöytä,
  éjjeliszekrény, noptieră, বেডসাইড টেবিল
- cart, trolley | 推车, 手推车, カート, 台車, ワゴン, 카트, 수레, chariot, carrito, carrinho, عربة, รถเข็น, xe đẩy, wagen, rollwagen,
  carrello, тележка, el arabası, kar, karretje, wózek, ट्रॉली, ठेला, troli, vagn, візок, vozík, καρότσι, עגלה, چرخ
  دستی, گاری, kärry, vaunu, kézikocsi, zsúrkocsi, cărucior, ট্রলি, ঠেলাগাড়ি
- lamp, light | 灯, 台灯, 燈, ランプ, 電気スタンド, ライト, 램프, 전등, lampe, lámpara, luminária, abajur, candeeiro, مصباح, โคมไฟ, đèn,
  leuchte, lampada, лампа, светильник, lamba, lamp, lampa, लैंप, बत्ती, lampu, світильник, lampička, λάμπα, φωτιστικό,
  מנורה, چراغ, آباژور, lamppu, valaisin, lámpa, lampă, veioză, বাতি, ল্যাম্প
- pillow | 枕头, 枕頭, 枕, まくら, 베개, oreiller, almohada, travesseiro, وسادة, مخدة, หมอน, gối, kopfkissen, kissen, cuscino,
  подушка, yastık, kussen, poduszka, तकिया, bantal, kudde, polštář, μαξιλάρι, כרית, بالش, tyyny, párna, pernă, বালিশ
- cushion, pillow, throw pillow | 靠垫, 坐垫, 抱枕, クッション, 座布団, 쿠션, 방석, coussin, cojín, almofada, وسادة, เบาะ, หมอนอิง, gối
  tựa, kissen, cuscino, подушка, minder, kırlent, kussen, poduszka, कुशन, गद्दी, bantal sofa, kudde, dyna, диванна
  подушка, подушечка, polštářek, podsedák, μαξιλαράκι, כרית נוי, کوسن, sohvatyyny, pehmuste, díszpárna, pernuță, কুশন
- blanket, throw | 毯子, 毛毯, 毛布, ブランケット, 담요, 이불, couverture, manta, cobija, cobertor, بطانية, ผ้าห่ม, chăn, mền, decke,
  coperta, одеяло, плед, battaniye, deken, koc, कंबल, selimut, filt, ковдра, deka, přikrývka, κουβέρτα, שמיכה, پتو,
  peitto, viltti, takaró, pléd, pătură, কম্বল
- rug, carpet | 地毯, じゅうたん, カーペット, ラグ, 카펫, 러그, tapis, alfombra, tapete, سجادة, พรม, thảm, teppich, tappeto, ковёр,
  halı, kilim, vloerkleed, tapijt, dywan, कालीन, दरी, karpet, matta, килим, koberec, χαλί, שטיח, فرش, قالی, قالیچه,
  matto, szőnyeg, covor, গালিচা, কার্পেট
- curtain, drape | 窗帘, カーテン, 커튼, rideau, cortina, ستارة, ผ้าม่าน, rèm, vorhang, gardine, tenda, штора, занавеска,
  perde, gordijn, zasłona, पर्दा, tirai, gorden, gardin, фіранка, завіса, závěs, záclona, κουρτίνα, וילון, پرده,
  verho, függöny, perdea, draperie, পর্দা
- mirror | 镜子, 鏡子, 鏡, ミラー, 거울, miroir, espejo, espelho, مرآة, กระจก, gương, spiegel, specchio, зеркало, ayna, lustro,
  आईना, शीशा, cermin, spegel, дзеркало, zrcadlo, καθρέφτης, מראה, آینه, peili, tükör, oglindă, আয়না
- clock | 钟, 时钟, 時計, 시계, horloge, pendule, reloj, relógio, ساعة, นาฬิกา, đồng hồ, uhr, orologio, часы, saat, klok,
  zegar, घड़ी, jam, klocka, годинник, hodiny, budík, ρολόι, שעון, ساعت, kello, óra, ceas, ঘড়ি
- picture, painting, photo, photograph | 画, 照片, 图片, 絵, 写真, 그림, 사진, tableau, photo, cuadro, foto, quadro, صورة, لوحة,
  รูปภาพ, tranh, ảnh, bild, картина, фотография, resim, tablo, schilderij, obraz, zdjęcie, तस्वीर, gambar, lukisan,
  tavla, фотографія, obrázek, πίνακας, κάδρο, εικόνα, תמונה, تابلو, عکس, taulu, kuva, kép, tablou, poză, ছবি
- candle | 蜡烛, ろうそく, キャンドル, 양초, bougie, vela, شمعة, เทียน, nến, kerze, candela, свеча, mum, kaars, świeca, świeczka,
  मोमबत्ती, lilin, stearinljus, свічка, svíčka, κερί, נר, شمع, kynttilä, gyertya, lumânare, মোমবাতি
- plant, houseplant, potted plant | 植物, 盆栽, 観葉植物, 식물, 화초, plante, planta, نبتة, نبات, ต้นไม้, cây cảnh, pflanze,
  pianta, растение, bitki, plant, roślina, पौधा, tanaman, växt, рослина, rostlina, φυτό, צמח, گیاه, kasvi, növény,
  plantă, গাছ, চারা
- flower, blossom | 花, 花朵, 꽃, fleur, flor, زهرة, ดอกไม้, hoa, blume, fiore, цветок, çiçek, bloem, kwiat, फूल, bunga,
  blomma, квітка, květina, kytka, λουλούδι, פרח, گل, kukka, virág, floare, ফুল
- refrigerator, fridge | 冰箱, 冷蔵庫, 냉장고, réfrigérateur, frigo, nevera, refrigerador, frigorífico, geladeira, ثلاجة,
  ตู้เย็น, tủ lạnh, kühlschrank, frigorifero, холодильник, buzdolabı, koelkast, lodówka, फ्रिज, kulkas, lemari es,
  kylskåp, kyl, lednice, lednička, ψυγείο, מקרר, یخچال, jääkaappi, hűtő, hűtőszekrény, frigider, ফ্রিজ, রেফ্রিজারেটর
- freezer, deep freeze | 冰柜, 冷冻室, 冷凍庫, 냉동고, 냉동실, congélateur, congelador, freezer, فريزر, مجمد, ช่องแช่แข็ง, tủ đông,
  gefrierschrank, gefrierfach, congelatore, морозилка, морозильник, dondurucu, vriezer, zamrażarka, फ्रीज़र, frys,
  mrazák, mraznička, καταψύκτης, κατάψυξη, מקפיא, فریزر, pakastin, fagyasztó, mélyhűtő, congelator, ফ্রিজার, ডিপ ফ্রিজ
- microwave, microwave oven | 微波炉, 微波爐, 電子レンジ, レンジ, 전자레인지, micro-ondes, microondas, ميكروويف, ไมโครเวฟ, lò vi sóng,
  mikrowelle, microonde, микроволновка, микроволновая печь, mikrodalga, magnetron, mikrofalówka, माइक्रोवेव,
  microwave, mikrovågsugn, mikro, мікрохвильовка, мікрохвильова піч, mikrovlnka, mikrovlnná trouba, φούρνος
  μικροκυμάτων, מיקרוגל, مایکروویو, مایکروفر, mikroaaltouuni, mikró, mikrohullámú sütő, cuptor cu microunde,
  microunde, মাইক্রোওয়েভ
- oven | 烤箱, オーブン, 오븐, four, horno, forno, فرن, เตาอบ, lò nướng, ofen, backofen, духовка, печь, fırın, oven,
  piekarnik, ओवन, ugn, піч, trouba, φούρνος, תנור, فر, uuni, sütő, cuptor, ওভেন
- stove, cooker, hob, cooktop, stovetop, range | 炉子, 灶台, 炉灶, コンロ, 가스레인지, 스토브, cuisinière, estufa, fogón, fogão, موقد,
  بوتاجاز, เตา, bếp, herd, fornello, piano cottura, плита, ocak, fornuis, kookplaat, kuchenka, चूल्हा, स्टोव, kompor,
  spis, sporák, vařič, ηλεκτρική κουζίνα, εστίες, כיריים, اجاق, اجاق گاز, liesi, hella, tűzhely, aragaz, plită, চুলা,
  উনুন
- burner, hotplate, hot plate, ring | 灶头, 炉头, バーナー, 버너, 화구, brûleur, quemador, hornilla, queimador, شعلة, หัวเตา, đầu
  đốt, herdplatte, kochplatte, fornello, конфорка, ocak gözü, brander, kookpit, palnik, बर्नर, tungku, kokplatta,
  пальник, hořák, plotýnka, εστία, μάτι κουζίνας, מבער, כירה, شعله, keittolevy, poltin, főzőlap, gázrózsa, arzător,
  ochi de aragaz, বার্নার
- toaster | 烤面包机, 多士炉, トースター, 토스터, grille-pain, tostadora, torradeira, محمصة, เครื่องปิ้งขนมปัง, máy nướng bánh mì,
  toaster, tostapane, тостер, ekmek kızartma makinesi, broodrooster, toster, टोस्टर, pemanggang roti, brödrost,
  topinkovač, toustovač, φρυγανιέρα, τοστιέρα, טוסטר, מצנם, توستر, leivänpaahdin, kenyérpirító, prăjitor de pâine,
  টোস্টার
- dishwasher | 洗碗机, 食洗機, 食器洗い機, 식기세척기, lave-vaisselle, lavavajillas, lavaplatos, lava-louças, غسالة صحون, غسالة أطباق,
  เครื่องล้างจาน, máy rửa bát, máy rửa chén, spülmaschine, geschirrspüler, lavastoviglie, посудомойка, посудомоечная
  машина, bulaşık makinesi, vaatwasser, zmywarka, डिशवॉशर, mesin cuci piring, diskmaskin, посудомийка, посудомийна
  машина, myčka, πλυντήριο πιάτων, מדיח, מדיח כלים, ماشین ظرفشویی, astianpesukone, tiskikone, mosogatógép, mașină de
  spălat vase, ডিশওয়াশার
- washing machine, washer | 洗衣机, 洗濯機, 세탁기, lave-linge, machine à laver, lavadora, máquina de lavar, غسالة,
  เครื่องซักผ้า, máy giặt, waschmaschine, lavatrice, стиральная машина, çamaşır makinesi, wasmachine, pralka, वॉशिंग
  मशीन, mesin cuci, tvättmaskin, пральна машина, пралка, pračka, πλυντήριο, πλυντήριο ρούχων, מכונת כביסה, ماشین
  لباسشویی, لباسشویی, pesukone, pyykinpesukone, mosógép, mașină de spălat, ওয়াশিং মেশিন
- dryer, tumble dryer | 烘干机, 乾燥機, 건조기, sèche-linge, secadora, مجفف, เครื่องอบผ้า, máy sấy, trockner, asciugatrice,
  сушилка, kurutma makinesi, droger, suszarka, ड्रायर, pengering, torktumlare, сушарка, сушильна машина, sušička,
  στεγνωτήριο, מייבש, מייבש כביסה, خشک‌کن, kuivausrumpu, szárítógép, uscător, ড্রায়ার
- coffee machine, coffee maker, espresso machine | 咖啡机, コーヒーメーカー, 커피 머신, machine à café, cafetière, cafetera,
  cafeteira, máquina de café, آلة قهوة, เครื่องชงกาแฟ, máy pha cà phê, kaffeemaschine, macchina del caffè, кофемашина,
  кофеварка, kahve makinesi, koffiezetapparaat, ekspres do kawy, कॉफी मशीन, mesin kopi, kaffebryggare, кавоварка,
  кавомашина, kávovar, καφετιέρα, μηχανή καφέ, מכונת קפה, قهوه‌ساز, kahvinkeitin, kahvikone, kávéfőző, kávégép,
  cafetieră, espressor, কফি মেশিন
- blender, liquidiser | 搅拌机, ミキサー, ブレンダー, 믹서기, mixeur, blender, licuadora, batidora, liquidificador, خلاط,
  เครื่องปั่น, máy xay sinh tố, mixer, frullatore, блендер, मिक्सी, ब्लेंडर, mixér, μπλέντερ, בלנדר, مخلوط‌کن,
  tehosekoitin, turmixgép, ব্লেন্ডার
- rice cooker | 电饭煲, 电饭锅, 炊飯器, 밥솥, cuiseur à riz, arrocera, panela de arroz, طباخ أرز, หม้อหุงข้าว, nồi cơm điện,
  reiskocher, cuociriso, рисоварка, pilav makinesi, rijstkoker, ryżowar, राइस कुकर, penanak nasi, riskokare, rýžovar,
  βραστήρας ρυζιού, סיר אורז, پلوپز, riisinkeitin, rizsfőző, aparat de gătit orez, রাইস কুকার
- fan | 风扇, 电扇, 扇風機, 선풍기, ventilateur, ventilador, مروحة, พัดลม, quạt, ventilator, ventilatore, вентилятор,
  vantilatör, wentylator, पंखा, kipas angin, fläkt, ventilátor, větrák, ανεμιστήρας, מאוורר, پنکه, tuuletin, পাখা,
  ফ্যান
- vacuum cleaner, vacuum, hoover | 吸尘器, 掃除機, 청소기, aspirateur, aspiradora, aspirador, مكنسة كهربائية, เครื่องดูดฝุ่น,
  máy hút bụi, staubsauger, aspirapolvere, пылесос, elektrikli süpürge, stofzuiger, odkurzacz, वैक्यूम क्लीनर,
  penyedot debu, dammsugare, пилосос, пилосмок, vysavač, ηλεκτρική σκούπα, שואב אבק, جاروبرقی, imuri, pölynimuri,
  porszívó, aspirator, ভ্যাকুয়াম ক্লিনার
- iron | 熨斗, アイロン, 다리미, fer à repasser, plancha, ferro de passar, مكواة, เตารีด, bàn là, bàn ủi, bügeleisen, ferro da
  stiro, утюг, ütü, strijkijzer, żelazko, इस्त्री, setrika, strykjärn, праска, žehlička, σίδερο, מגהץ, اتو,
  silitysrauta, vasaló, fier de călcat, ইস্ত্রি
- scale, scales, balance | 秤, 天平, はかり, 저울, balance, báscula, balanza, balança, ميزان, เครื่องชั่ง, ตาชั่ง, cân, waage,
  bilancia, весы, terazi, tartı, weegschaal, waga, तराज़ू, timbangan, våg, ваги, терези, váha, ζυγαριά, מאזניים, משקל,
  ترازو, vaaka, mérleg, cântar, দাঁড়িপাল্লা, ওজন মাপার যন্ত্র
- sink, basin, washbasin | 水槽, 水池, 洗手池, シンク, 流し, 洗面台, 싱크대, 세면대, évier, lavabo, fregadero, pia, lava-louça, حوض, مغسلة,
  อ่างล้างจาน, อ่างล้างมือ, bồn rửa, spüle, waschbecken, spülbecken, lavello, lavandino, раковина, мойка, evye,
  gootsteen, wasbak, zlew, umywalka, सिंक, wastafel, bak cuci, diskho, handfat, vask, мийка, dřez, umyvadlo,
  νεροχύτης, νιπτήρας, כיור, سینک, روشویی, tiskiallas, lavuaari, pesuallas, mosogató, mosdó, chiuvetă, সিঙ্ক, বেসিন
- faucet, tap, spigot | 水龙头, 水龍頭, 蛇口, 수도꼭지, robinet, grifo, canilla, torneira, صنبور, حنفية, ก๊อกน้ํา, vòi nước,
  wasserhahn, rubinetto, кран, musluk, kraan, kran, नल, keran, змішувач, kohoutek, βρύση, ברז, شیر آب, hana, csap, কল,
  পানির কল
- door | 门, 門, ドア, 扉, 戸, 문, porte, puerta, porta, باب, ประตู, cửa, tür, sportello, дверь, дверца, kapı, deur, drzwi,
  drzwiczki, दरवाज़ा, pintu, dörr, lucka, двері, дверцята, dveře, dvířka, πόρτα, דלת, درب, ovi, luukku, ajtó, ușă,
  দরজা
- window | 窗户, 窗, 窓, 창문, fenêtre, ventana, janela, نافذة, شباك, หน้าต่าง, cửa sổ, fenster, finestra, окно, pencere,
  raam, okno, खिड़की, jendela, fönster, вікно, παράθυρο, חלון, پنجره, ikkuna, ablak, fereastră, geam, জানালা
- handle, grip, pull | 把手, 手柄, 拉手, 取っ手, ハンドル, 持ち手, 손잡이, poignée, anse, manche, asa, mango, manija, alça, puxador,
  maçaneta, مقبض, ที่จับ, ด้าม, tay cầm, tay nắm, griff, henkel, klinke, maniglia, manico, ручка, рукоятка, kulp, sap,
  handvat, greep, uchwyt, klamka, rączka, हैंडल, हत्था, gagang, pegangan, handtag, руків'я, klika, rukojeť, úchytka,
  χερούλι, λαβή, ידית, دسته, دستگیره, kahva, fogantyú, kilincs, mâner, clanță, হাতল
- knob, dial | 旋钮, つまみ, ノブ, ダイヤル, 노브, 다이얼, bouton, molette, perilla, pomo, botão, مقبض, ลูกบิด, ปุ่มหมุน, núm, knauf,
  drehknopf, manopola, pomello, ручка, регулятор, düğme, topuz, draaiknop, knop, pokrętło, gałka, नॉब, घुंडी, kenop,
  vred, knopp, кругла ручка, knoflík, πόμολο, כפתור סיבובי, חוגה, ولوم, دستگیره گرد, nuppi, forgatógomb, buton
  rotativ, নব
- button, push button | 按钮, 按键, 按鈕, ボタン, 버튼, 단추, bouton, botón, botão, زر, ปุ่ม, nút, knopf, taste, pulsante, bottone,
  tasto, кнопка, düğme, buton, tuş, knop, przycisk, guzik, बटन, tombol, knapp, tlačítko, κουμπί, כפתור, לחצן, دکمه,
  painike, nappi, gomb, বোতাম
- switch, light switch | 开关, 開關, スイッチ, 스위치, interrupteur, interruptor, مفتاح كهربائي, สวิตช์, công tắc, schalter,
  interruttore, выключатель, переключатель, şalter, elektrik düğmesi, schakelaar, włącznik, przełącznik, स्विच,
  sakelar, saklar, strömbrytare, вимикач, перемикач, vypínač, spínač, διακόπτης, מתג, מפסק, کلید برق, kytkin,
  katkaisija, kapcsoló, întrerupător, comutator, সুইচ
- socket, outlet, power outlet, receptacle | 插座, コンセント, ソケット, 콘센트, 소켓, prise, enchufe, tomacorriente, tomada, مقبس,
  เต้ารับ, ổ cắm, steckdose, presa, розетка, priz, stopcontact, gniazdko, सॉकेट, stopkontak, uttag, elektrická
  zásuvka, zásuvka, πρίζα, שקע, پریز, pistorasia, konnektor, aljzat, priză, সকেট
- plug | 插头, プラグ, 플러그, fiche, enchufe, clavija, plugue, ficha, قابس, ปลั๊ก, phích cắm, stecker, spina, штекер,
  штепсель, fiş, stekker, wtyczka, प्लग, steker, colokan, stickkontakt, zástrčka, φις, βύσμα, תקע, دوشاخه, pistoke,
  pistotulppa, villásdugó, csatlakozó, ștecher, প্লাগ
- hook, peg | 钩子, 挂钩, フック, 고리, 걸이, crochet, gancho, خطاف, ตะขอ, móc, haken, gancio, крючок, крюк, kanca, haak, hak,
  haczyk, हुक, खूंटी, kait, gantungan, krok, гачок, гак, háček, hák, γάντζος, άγκιστρο, וו, قلاب, koukku, kampó,
  horog, cârlig, হুক, আংটা
- lever | 拉杆, 杠杆, レバー, 레버, levier, manette, palanca, alavanca, رافعة, คันโยก, cần gạt, hebel, leva, рычаг, manivela,
  levye, hendel, dźwignia, लीवर, tuas, spak, важіль, páka, páčka, μοχλός, מנוף, ידית הפעלה, اهرم, vipu, emelőkar,
  manetă, pârghie, লিভার
- lock, padlock | 锁, 鎖, 錠, ロック, 자물쇠, serrure, cadenas, cerradura, candado, fechadura, cadeado, قفل, แม่กุญแจ, ổ khóa,
  schloss, serratura, lucchetto, замок, kilit, slot, zamek, kłódka, ताला, gembok, lås, zámek, κλειδαριά, λουκέτο,
  מנעול, lukko, zár, lakat, încuietoare, lacăt, তালা
- hole, opening | 孔, 洞, 穴, 구멍, trou, agujero, orificio, buraco, furo, ثقب, فتحة, รู, lỗ, loch, buco, foro, отверстие,
  дырка, delik, gat, otwór, dziura, छेद, lubang, hål, отвір, дірка, díra, otvor, τρύπα, οπή, חור, سوراخ, حفره, reikä,
  aukko, lyuk, gaură, orificiu, গর্ত, ছিদ্র, ফুটো
- slot, slit | 插槽, 槽, スロット, 差し込み口, 슬롯, fente, ranura, ranhura, fenda, فتحة, شق, ช่องเสียบ, khe, schlitz, fessura, паз,
  щель, слот, yuva, gleuf, sleuf, szczelina, स्लॉट, खांचा, celah, springa, skåra, проріз, щілина, štěrbina, drážka,
  σχισμή, υποδοχή, חריץ, شکاف, شیار, rako, ura, nyílás, rés, fantă, স্লট, খাঁজ
- compartment, section, cubby | 隔间, 格子, 隔层, 仕切り, 区画, 칸, compartiment, casier, compartimento, حجرة, خانة, ช่อง, ngăn,
  fach, scomparto, отсек, отделение, bölme, vak, przegródka, खाना, kompartemen, fack, відділення, відсік, přihrádka,
  θήκη, χώρισμα, תא, محفظه, lokero, rekesz, খোপ
- toilet, loo, lavatory | 马桶, トイレ, 便器, 변기, toilettes, inodoro, váter, vaso sanitário, sanita, مرحاض, ชักโครก, โถส้วม,
  bồn cầu, toilette, klo, gabinetto, унитаз, klozet, tuvalet, wc, toilet, sedes, toaleta, टॉयलेट, kloset, toalett,
  унітаз, туалет, záchod, τουαλέτα, λεκάνη τουαλέτας, אסלה, שירותים, توالت, vessanpönttö, wc-istuin, vécé, toaletă,
  closet, টয়লেট, কমোড
- bathtub, bath, tub | 浴缸, 浴槽, バスタブ, 욕조, baignoire, bañera, tina, banheira, حوض استحمام, بانيو, อ่างอาบน้ํา, bồn tắm,
  badewanne, vasca, ванна, küvet, badkuip, wanna, बाथटब, bak mandi, badkar, vana, μπανιέρα, אמבטיה, وان, kylpyamme,
  amme, kád, fürdőkád, cadă, বাথটাব
- light bulb, bulb, lightbulb | 灯泡, 電球, 전구, ampoule, bombilla, foco, lâmpada, لمبة, หลอดไฟ, bóng đèn, glühbirne,
  lampadina, лампочка, ampul, gloeilamp, żarówka, बल्ब, bohlam, glödlampa, žárovka, λαμπτήρας, γλόμπος, נורה, لامپ,
  hehkulamppu, villanykörte, izzó, bec, বাল্ব
- wheel | 轮子, 车轮, 車輪, ホイール, 바퀴, roue, rueda, roda, عجلة, ล้อ, bánh xe, rad, ruota, колесо, tekerlek, wiel, koło,
  पहिया, hjul, kolo, kolečko, ρόδα, τροχός, גלגל, چرخ, pyörä, kerék, roată, চাকা
- apple | 苹果, 蘋果, りんご, リンゴ, 사과, pomme, manzana, maçã, تفاحة, تفاح, แอปเปิ้ล, táo, apfel, mela, яблоко, elma, appel,
  jabłko, सेब, apel, äpple, яблуко, jablko, μήλο, תפוח, سیب, omena, alma, măr, আপেল
- banana | 香蕉, バナナ, 바나나, banane, plátano, banana, موزة, موز, กล้วย, chuối, банан, muz, banaan, banan, केला, pisang,
  banán, μπανάνα, בננה, banaani, banană, কলা
- orange | 橙子, 橘子, オレンジ, 오렌지, orange, naranja, laranja, برتقالة, برتقال, ส้ม, cam, apfelsine, arancia, апельсин,
  portakal, sinaasappel, pomarańcza, संतरा, jeruk, apelsin, помаранча, pomeranč, πορτοκάλι, תפוז, پرتقال, appelsiini,
  narancs, portocală, কমলালেবু, কমলা
- lemon | 柠檬, 檸檬, レモン, 레몬, citron, limón, limão, ليمونة, ليمون, เลมอน, มะนาว, chanh, zitrone, limone, лимон, limon,
  citroen, cytryna, नींबू, lemon, citrón, λεμόνι, לימון, لیمو, sitruuna, citrom, lămâie, লেবু
- lime | 青柠, 酸橙, ライム, 라임, citron vert, lima, limão, ليمون أخضر, มะนาว, chanh xanh, limette, lime, лайм, misket limonu,
  limoen, limonka, नींबू, jeruk nipis
- pear | 梨, 梨子, 洋梨, 배, poire, pera, كمثرى, إجاص, ลูกแพร์, quả lê, birne, груша, armut, peer, gruszka, नाशपाती, pir,
  päron
- peach | 桃子, 桃, 복숭아, pêche, melocotón, durazno, pêssego, خوخ, ลูกพีช, quả đào, pfirsich, pesca, персик, şeftali,
  perzik, brzoskwinia, आड़ू, persik, persika
- grape | 葡萄, ぶどう, ブドウ, 포도, raisin, uva, عنب, องุ่น, nho, traube, weintraube, виноград, üzüm, druif, winogrono, अंगूर,
  anggur, vindruva
- strawberry | 草莓, いちご, イチゴ, 苺, 딸기, fraise, fresa, frutilla, morango, فراولة, สตรอว์เบอร์รี, dâu tây, erdbeere,
  fragola, клубника, çilek, aardbei, truskawka, स्ट्रॉबेरी, stroberi, jordgubbe, полуниця, суниця, jahoda, φράουλα,
  תות, תות שדה, توت‌فرنگی, mansikka, eper, căpșună, স্ট্রবেরি
- cherry | 樱桃, 櫻桃, さくらんぼ, 체리, cerise, cereza, cereja, كرز, เชอร์รี่, anh đào, kirsche, ciliegia, вишня, черешня,
  kiraz, kers, wiśnia, czereśnia, चेरी, ceri, körsbär
- watermelon | 西瓜, スイカ, 수박, pastèque, sandía, melancia, بطيخ, แตงโม, dưa hấu, wassermelone, anguria, cocomero, арбуз,
  karpuz, watermeloen, arbuz, तरबूज, semangka, vattenmelon
- pineapple | 菠萝, 鳳梨, パイナップル, 파인애플, ananas, piña, abacaxi, ananás, أناناس, สับปะรด, dứa, ананас, अनानास, nanas
- mango | 芒果, マンゴー, 망고, mangue, mango, manga, مانجو, มะม่วง, xoài, манго, आम, mangga
- tomato | 西红柿, 番茄, トマト, 토마토, tomate, jitomate, طماطم, بندورة, มะเขือเทศ, cà chua, pomodoro, помидор, томат, domates,
  tomaat, pomidor, टमाटर, tomat, помідор, rajče, ντομάτα, עגבנייה, עגבניה, گوجه‌فرنگی, گوجه, tomaatti, paradicsom,
  roșie, tomată, টমেটো
- potato, spud | 土豆, 马铃薯, じゃがいも, ジャガイモ, 감자, pomme de terre, patate, patata, papa, batata, بطاطس, بطاطا, มันฝรั่ง,
  khoai tây, kartoffel, картошка, картофель, patates, aardappel, ziemniak, आलू, kentang, potatis, картопля,
  картоплина, brambora, brambor, πατάτα, תפוח אדמה, سیب‌زمینی, peruna, krumpli, burgonya, cartof, আলু
- carrot | 胡萝卜, 紅蘿蔔, にんじん, ニンジン, 당근, carotte, zanahoria, cenoura, جزرة, جزر, แครอท, cà rốt, karotte, möhre, carota,
  морковь, морковка, havuç, wortel, marchewka, गाजर, morot, морква, морквина, mrkev, καρότο, גזר, هویج, porkkana,
  sárgarépa, répa, morcov, গাজর
- onion | 洋葱, 洋蔥, 玉ねぎ, タマネギ, 양파, oignon, cebolla, cebola, بصل, หัวหอม, hành tây, zwiebel, cipolla, лук, луковица,
  soğan, ui, cebula, प्याज, bawang bombai, lök
- garlic | 大蒜, 蒜, にんにく, ニンニク, 마늘, ail, ajo, alho, ثوم, กระเทียม, tỏi, knoblauch, aglio, чеснок, sarımsak, knoflook,
  czosnek, लहसुन, bawang putih, vitlök
- cucumber | 黄瓜, 黃瓜, きゅうり, キュウリ, 오이, concombre, pepino, خيار, แตงกวา, dưa chuột, dưa leo, gurke, cetriolo, огурец,
  salatalık, komkommer, ogórek, खीरा, mentimun, timun, gurka
- bell pepper, pepper, capsicum, sweet pepper | 甜椒, 青椒, ピーマン, パプリカ, 피망, 파프리카, poivron, pimiento, pimentão, فلفل رومي,
  พริกหวาน, ớt chuông, paprika, peperone, болгарский перец, dolmalık biber, papryka, शिमला मिर्च
- chili, chilli, chili pepper | 辣椒, 唐辛子, 고추, piment, chile, guindilla, malagueta, فلفل حار, พริก, ớt, chili,
  peperoncino, перец чили, acı biber, chilipeper, papryczka chili, मिर्च, cabai
- eggplant, aubergine | 茄子, なす, ナス, 가지, aubergine, berenjena, berinjela, باذنجان, มะเขือยาว, cà tím, melanzana,
  баклажан, patlıcan, bakłażan, बैंगन, terong
- zucchini, courgette | 西葫芦, 櫛瓜, ズッキーニ, 애호박, courgette, calabacín, abobrinha, كوسة, ซูกินี, bí ngòi, zucchini,
  zucchina, кабачок, цукини, kabak, cukinia, ज़ुकीनी, zukini
- corn, sweetcorn, maize, corn on the cob | 玉米, とうもろこし, トウモロコシ, 옥수수, maïs, maíz, mazorca, milho, ذرة, ข้าวโพด, ngô,
  bắp, mais, maiskolben, pannocchia, кукуруза, mısır, kukurydza, मक्का, भुट्टा, jagung, majs
- broccoli | 西兰花, 花椰菜, ブロッコリー, 브로콜리, brocoli, brócoli, brócolis, بروكلي, บรอกโคลี, bông cải xanh, brokkoli, broccoli,
  брокколи, brokoli, brokuł, ब्रोकली
- lettuce | 生菜, レタス, 상추, 양상추, laitue, lechuga, alface, خس, ผักกาดหอม, xà lách, kopfsalat, lattuga, латук, marul, sla,
  sałata, सलाद पत्ता, selada, sallat
- mushroom | 蘑菇, きのこ, マッシュルーム, 버섯, champignon, champiñón, seta, cogumelo, فطر, เห็ด, nấm, pilz, fungo, гриб, mantar,
  paddenstoel, grzyb, pieczarka, मशरूम, jamur, svamp
- fruit | 水果, 果物, フルーツ, 과일, fruit, fruta, فاكهة, ผลไม้, trái cây, hoa quả, obst, frucht, frutta, frutto, фрукт, meyve,
  vrucht, owoc, फल, buah, frukt, плід, ovoce, φρούτο, פרי, میوه, hedelmä, gyümölcs, fruct, ফল
- vegetable, veggie, veg | 蔬菜, 野菜, 채소, 야채, légume, verdura, legume, خضار, خضروات, ผัก, rau, rau củ, gemüse, ortaggio,
  овощ, sebze, groente, warzywo, सब्ज़ी, sayur, sayuran, grönsak
- bread, loaf | 面包, 麵包, パン, 빵, pain, pan, pão, خبز, ขนมปัง, bánh mì, brot, pane, хлеб, ekmek, brood, chleb, ब्रेड,
  रोटी, roti, bröd, хліб, chléb, chleba, ψωμί, לחם, نان, leipä, kenyér, pâine, রুটি, পাউরুটি
- bun, roll, bread roll | 小面包, 餐包, ロールパン, 롤빵, petit pain, panecillo, bollo, pãozinho, كعكة خبز, ขนมปังก้อน, bánh mì
  tròn, brötchen, semmel, panino, булочка, çörek, broodje, bułka, बन, पाव, roti bulat, bulle, fralla
- sandwich | 三明治, サンドイッチ, 샌드위치, sandwich, sándwich, bocadillo, sanduíche, شطيرة, ساندويتش, แซนด์วิช, bánh mì kẹp,
  tramezzino, бутерброд, сэндвич, sandviç, boterham, kanapka, सैंडविच, roti lapis, smörgås
- egg | 鸡蛋, 蛋, 卵, たまご, 달걀, 계란, œuf, huevo, ovo, بيضة, بيض, ไข่, trứng, ei, uovo, яйцо, yumurta, jajko, अंडा, telur,
  ägg, яйце, vejce, vajíčko, αυγό, αβγό, ביצה, تخم‌مرغ, kananmuna, muna, tojás, ou, ডিম
- cheese | 奶酪, 芝士, 起司, チーズ, 치즈, fromage, queso, queijo, جبن, جبنة, ชีส, phô mai, käse, formaggio, сыр, peynir, kaas,
  ser, चीज़, पनीर, keju, ost, сир, sýr, τυρί, גבינה, پنیر, juusto, sajt, brânză, cașcaval, পনির, চিজ
- butter | 黄油, バター, 버터, beurre, mantequilla, manteiga, زبدة, เนย, bơ, butter, burro, сливочное масло, tereyağı, boter,
  masło, मक्खन, mentega, smör, масло, вершкове масло, máslo, βούτυρο, חמאה, کره, voi, vaj, unt, মাখন
- meat | 肉, お肉, 고기, viande, carne, لحم, เนื้อ, thịt, fleisch, мясо, et, vlees, mięso, मांस, daging, kött
- sausage, banger | 香肠, 香腸, ソーセージ, 소시지, saucisse, salchicha, salsicha, linguiça, سجق, نقانق, ไส้กรอก, xúc xích, wurst,
  würstchen, salsiccia, сосиска, колбаса, sosis, worst, kiełbasa, सॉसेज, korv
- fish | 鱼, 魚, 생선, 물고기, poisson, pescado, pez, peixe, سمك, سمكة, ปลา, cá, fisch, pesce, рыба, balık, vis, ryba, मछली,
  ikan, fisk
- rice | 米饭, 大米, ご飯, 米, 밥, 쌀, riz, arroz, أرز, ข้าว, cơm, gạo, reis, riso, рис, pirinç, pilav, rijst, ryż, चावल, nasi,
  beras, ris
- pasta | 意大利面, 義大利麵, パスタ, 파스타, pâtes, pasta, macarrão, massa, معكرونة, พาสต้า, mì ý, nudeln, макароны, makarna,
  makaron, पास्ता
- cereal | 麦片, 麥片, シリアル, 시리얼, céréales, cereales, cereal, حبوب الإفطار, ซีเรียล, ngũ cốc, müsli, cornflakes, cereali,
  хлопья, mısır gevreği, ontbijtgranen, płatki śniadaniowe, सीरियल, sereal, flingor
- cake | 蛋糕, ケーキ, 케이크, gâteau, pastel, tarta, bolo, كعكة, كيك, เค้ก, bánh ngọt, bánh kem, kuchen, torte, torta, торт,
  пирог, kek, taart, ciasto, tort, केक, kue, tårta
- cookie, biscuit | 饼干, 曲奇, クッキー, ビスケット, 쿠키, 비스킷, biscuit, galleta, biscoito, bolacha, بسكويت, คุกกี้, bánh quy, keks,
  biscotto, печенье, kurabiye, bisküvi, koekje, ciastko, बिस्कुट, biskuit, kue kering, kaka, kex, печиво, sušenka,
  μπισκότο, κουλουράκι, עוגייה, ביסקוויט, بیسکویت, کلوچه, keksi, pikkuleipä, keksz, fursec, বিস্কুট, কুকি
- candy, sweet | 糖果, 飴, キャンディ, 사탕, bonbon, caramelo, dulce, bala, doce, حلوى, ลูกอม, kẹo, süßigkeit, caramella,
  конфета, şekerleme, snoep, cukierek, टॉफ़ी, कैंडी, permen, godis
- chocolate, chocolate bar | 巧克力, チョコレート, チョコ, 초콜릿, chocolat, chocolate, شوكولاتة, ช็อกโกแลต, sô cô la, schokolade,
  cioccolato, шоколад, шоколадка, çikolata, chocolade, czekolada, चॉकलेट, cokelat, choklad
- chips, crisps, potato chips | 薯片, 洋芋片, ポテトチップス, 감자칩, chips, patatas fritas, papitas, batata chips, salgadinho, رقائق
  البطاطس, شيبس, มันฝรั่งทอดกรอบ, khoai tây lát, patatine, чипсы, cips, chipsy, चिप्स, keripik
- donut, doughnut | 甜甜圈, ドーナツ, 도넛, beignet, donut, dona, rosquilla, rosquinha, دونات, โดนัท, bánh donut, ciambella,
  пончик, pączek, डोनट, donat, munk
- water | 水, お水, 물, eau, agua, água, ماء, น้ํา, nước, wasser, acqua, вода, su, water, woda, पानी, air, vatten, voda,
  νερό, מים, آب, vesi, víz, apă, পানি, জল
- milk | 牛奶, 牛乳, ミルク, 우유, lait, leche, leite, حليب, لبن, นม, sữa, milch, latte, молоко, süt, melk, mleko, दूध, susu,
  mjölk, mléko, γάλα, חלב, شیر, maito, tej, lapte, দুধ
- juice | 果汁, ジュース, 주스, jus, zumo, jugo, suco, sumo, عصير, น้ําผลไม้, nước ép, saft, succo, сок, meyve suyu, sap, sok,
  जूस, रस, juice, сік, džus, šťáva, χυμός, מיץ, آبمیوه, mehu, gyümölcslé, dzsúsz, suc, জুস, রস
- coffee | 咖啡, コーヒー, 커피, café, قهوة, กาแฟ, cà phê, kaffee, caffè, кофе, kahve, koffie, kawa, कॉफी, kopi, kaffe, кава,
  káva, kafe, καφές, קפה, قهوه, kahvi, kávé, cafea, কফি
- tea | 茶, お茶, 紅茶, 차, thé, té, chá, شاي, ชา, trà, tee, tè, чай, çay, thee, herbata, चाय, teh, te, čaj, τσάι, תה, چای,
  tea, ceai, চা
- soda, pop, soft drink, fizzy drink | 汽水, 炭酸飲料, ソーダ, 탄산음료, soda, refresco, gaseosa, refrigerante, مشروب غازي,
  น้ําอัดลม, nước ngọt, limonade, limo, bibita, газировка, gazoz, frisdrank, napój gazowany, सोडा, minuman bersoda,
  läsk
- cola, coke | 可乐, 可樂, コーラ, 콜라, coca, cola, كولا, โคล่า, โค้ก, кола, kola, कोला
- beer | 啤酒, ビール, 맥주, bière, cerveza, cerveja, بيرة, เบียร์, bia, bier, birra, пиво, bira, piwo, बीयर, bir, öl
- wine | 葡萄酒, 红酒, ワイン, 와인, vin, vino, vinho, نبيذ, ไวน์, rượu vang, wein, вино, şarap, wijn, wino, वाइन, minuman
  anggur
- soup | 汤, 湯, スープ, 수프, 국, soupe, sopa, حساء, شوربة, ซุป, súp, canh, suppe, zuppa, minestra, суп, çorba, soep, zupa,
  सूप, sup, soppa
- yogurt, yoghurt | 酸奶, 優格, ヨーグルト, 요구르트, 요거트, yaourt, yogur, iogurte, زبادي, โยเกิร์ต, sữa chua, joghurt, yogurt,
  йогурт, yoğurt, yoghurt, jogurt, दही
- salt | 盐, 鹽, 塩, 소금, sel, sal, ملح, เกลือ, muối, salz, sale, соль, tuz, zout, sól, नमक, garam, salt, сіль, sůl,
  αλάτι, מלח, نمک, suola, só, sare, লবণ, নুন
- pepper, black pepper | 胡椒, 胡椒粉, こしょう, コショウ, 후추, poivre, pimienta, pimenta, فلفل أسود, พริกไทย, hạt tiêu, pfeffer,
  pepe, перец, karabiber, peper, pieprz, काली मिर्च, merica, lada, peppar
- sugar | 糖, 白糖, 砂糖, 설탕, sucre, azúcar, açúcar, سكر, น้ําตาล, đường, zucker, zucchero, сахар, şeker, suiker, cukier,
  चीनी, शक्कर, gula, socker, цукор, cukr, ζάχαρη, סוכר, شکر, قند, sokeri, cukor, zahăr, চিনি
- oil, cooking oil | 油, 食用油, オイル, 기름, 식용유, huile, aceite, óleo, azeite, زيت, น้ํามัน, dầu ăn, öl, olio, растительное
  масло, yağ, olie, olej, तेल, minyak, olja
- ketchup, catsup | 番茄酱, 番茄醬, ケチャップ, 케첩, ketchup, kétchup, cátsup, كاتشب, ซอสมะเขือเทศ, tương cà, кетчуп, ketçap,
  keczup, केचप, saus tomat
- mustard | 芥末酱, 芥末, マスタード, からし, 머스터드, 겨자, moutarde, mostaza, mostarda, خردل, มัสตาร์ด, mù tạt, senf, senape, горчица,
  hardal, mosterd, musztarda, मस्टर्ड, सरसों, moster, senap
- mayonnaise, mayo | 蛋黄酱, 美乃滋, マヨネーズ, 마요네즈, mayonnaise, mayonesa, maionese, مايونيز, มายองเนส, sốt mayonnaise,
  майонез, mayonez, mayonaise, majonez, मेयोनीज़, mayones, majonnäs
- sauce | 酱, 酱汁, ソース, 소스, sauce, salsa, molho, صلصة, ซอส, nước sốt, soße, sugo, соус, sos, saus, सॉस, चटनी, sås
- jam, jelly, preserve | 果酱, 果醬, ジャム, 잼, confiture, mermelada, geleia, مربى, แยม, mứt, marmelade, marmellata, варенье,
  джем, reçel, jam, dżem, जैम, selai, sylt
- hammer | 锤子, 榔头, ハンマー, 金づち, 망치, marteau, martillo, martelo, مطرقة, ค้อน, búa, hammer, martello, молоток, çekiç,
  hamer, młotek, हथौड़ा, palu, hammare, kladivo, σφυρί, פטיש, چکش, vasara, kalapács, ciocan, হাতুড়ি
- screwdriver | 螺丝刀, 起子, 改锥, ドライバー, ねじ回し, 드라이버, tournevis, destornillador, desarmador, chave de fenda, مفك, ไขควง, tua
  vít, schraubenzieher, schraubendreher, cacciavite, отвёртка, tornavida, schroevendraaier, śrubokręt, wkrętak, पेचकस,
  obeng, skruvmejsel, викрутка, šroubovák, κατσαβίδι, מברג, پیچ‌گوشتی, ruuvimeisseli, ruuvitaltta, csavarhúzó,
  șurubelniță, স্ক্রু ড্রাইভার
- wrench, spanner | 扳手, レンチ, スパナ, 렌치, 스패너, clé à molette, clé plate, llave inglesa, chave inglesa, مفتاح ربط, ประแจ,
  cờ lê, mỏ lết, schraubenschlüssel, chiave inglese, гаечный ключ, ingiliz anahtarı, moersleutel, klucz płaski, पाना,
  रिंच, kunci pas, kunci inggris, skiftnyckel, гайковий ключ, maticový klíč, francouzák, γαλλικό κλειδί, γερμανικό
  κλειδί, מפתח ברגים, מפתח שוודי, آچار, jakoavain, kiintoavain, csavarkulcs, villáskulcs, cheie fixă, cheie franceză,
  রেঞ্চ
- hex key, allen key, allen wrench | 内六角扳手, 六角レンチ, 육각 렌치, clé allen, llave allen, chave allen, مفتاح سداسي,
  ประแจหกเหลี่ยม, khóa lục giác, inbusschlüssel, brugola, шестигранник, alyan anahtarı, inbussleutel, imbus, एलन की,
  kunci l, insexnyckel
- pliers | 钳子, ペンチ, プライヤー, 펜치, 플라이어, pince, alicates, alicate, كماشة, زردية, คีม, kìm, zange, pinza, плоскогубцы,
  пассатижи, pense, tang, kombinerki, szczypce, प्लास, tång, плоскогубці, пасатижі, kleště, kombinačky, πένσα, פלייר,
  צבת, انبردست, pihdit, fogó, clește, প্লায়ার্স
- drill, power drill | 电钻, 電鑽, ドリル, 드릴, perceuse, taladro, furadeira, مثقاب, สว่าน, máy khoan, bohrmaschine, bohrer,
  trapano, дрель, matkap, boormachine, wiertarka, ड्रिल, bor, borrmaskin
- saw, handsaw | 锯子, 鋸子, のこぎり, 톱, scie, sierra, serrucho, serra, serrote, منشار, เลื่อย, cưa, säge, sega, пила,
  ножовка, testere, zaag, piła, आरी, gergaji, såg
- utility knife, box cutter, cutter, stanley knife | 美工刀, カッター, カッターナイフ, 커터칼, cutter, cúter, estilete, مشرط, คัตเตอร์,
  dao rọc giấy, teppichmesser, cuttermesser, taglierino, канцелярский нож, maket bıçağı, stanleymes, nożyk, कटर, pisau
  cutter, brytbladskniv
- tape measure, measuring tape | 卷尺, 捲尺, 巻き尺, メジャー, 줄자, mètre ruban, cinta métrica, trena, fita métrica, شريط قياس,
  ตลับเมตร, thước dây, maßband, metro a nastro, рулетка, şerit metre, mezura, rolmaat, meetlint, miarka, इंच टेप,
  meteran, måttband
- clamp | 夹钳, 夹具, クランプ, 클램프, serre-joint, sargento, abrazadera, grampo, ملزمة, แคลมป์, cảo kẹp, schraubzwinge, zwinge,
  morsetto, струбцина, зажим, işkence, kelepçe, lijmklem, ścisk, शिकंजा, klem, tving
- screw | 螺丝, 螺钉, ねじ, ネジ, 나사, vis, tornillo, parafuso, برغي, สกรู, ốc vít, schraube, vite, винт, шуруп, vida, schroef,
  śruba, wkręt, पेंच, sekrup, skruv, гвинт, šroub, vrut, βίδα, בורג, پیچ, ruuvi, csavar, șurub, স্ক্রু
- bolt | 螺栓, ボルト, 볼트, boulon, perno, parafuso, برغي, สลักเกลียว, bu lông, bolzen, bullone, болт, cıvata, bout, śruba,
  बोल्ट, baut, bult
- nut | 螺母, 螺帽, ナット, 너트, écrou, tuerca, porca, صامولة, น็อตตัวเมีย, đai ốc, mutter, schraubenmutter, dado, гайка,
  somun, moer, nakrętka, नट, mur
- washer | 垫圈, 垫片, ワッシャー, 座金, 와셔, rondelle, arandela, arruela, حلقة معدنية, แหวนรอง, vòng đệm, unterlegscheibe,
  rondella, шайба, pul, rondela, sluitring, podkładka, वॉशर, ring baut, bricka
- nail | 钉子, 釘子, 釘, くぎ, 못, clou, clavo, prego, مسمار, ตะปู, đinh, nagel, chiodo, гвоздь, çivi, spijker, gwóźdź, कील,
  paku, spik
- peg, dowel, pin | 销钉, 木销, ペグ, ダボ, 페그, 나무못, cheville, clavija, espiga, cavilha, pino, وتد, หมุด, chốt, dübel, zapfen,
  piolo, perno, штифт, колышек, kavela, pim, deuvel, kołek, खूंटी, pasak, plugg
- gear, cog, cogwheel | 齿轮, 齒輪, 歯車, ギア, 톱니바퀴, 기어, engrenage, engranaje, engrenagem, ترس, เฟือง, bánh răng, zahnrad,
  ingranaggio, шестерня, шестерёнка, dişli, tandwiel, koło zębate, गियर, roda gigi, kugghjul
- rope, cord | 绳子, 繩子, ロープ, 縄, 밧줄, corde, cuerda, soga, corda, حبل, เชือก, dây thừng, seil, fune, верёвка, канат,
  halat, ip, touw, lina, रस्सी, tali, rep
- string, twine, cord | 细绳, 线, ひも, 紐, 끈, ficelle, cordel, barbante, خيط, เชือกเส้นเล็ก, sợi dây, schnur, faden, spago,
  бечёвка, шпагат, sicim, ip, touwtje, sznurek, डोरी, धागा, benang, snöre
- flashlight, torch | 手电筒, 手電筒, 懐中電灯, 손전등, lampe de poche, linterna, lanterna, مصباح يدوي, كشاف, ไฟฉาย, đèn pin,
  taschenlampe, torcia, фонарик, el feneri, zaklamp, latarka, टॉर्च, senter, ficklampa
- brush | 刷子, ブラシ, はけ, 솔, 브러시, 붓, brosse, pinceau, cepillo, brocha, escova, pincel, فرشاة, แปรง, bàn chải, cọ, bürste,
  pinsel, spazzola, pennello, щётка, кисть, fırça, borstel, kwast, szczotka, pędzel, ब्रश, sikat, kuas, borste,
  pensel, щітка, пензель, kartáč, štětec, βούρτσα, πινέλο, מברשת, מכחול, برس, قلم‌مو, harja, sivellin, kefe, ecset,
  perie, pensulă, ব্রাশ, তুলি
- broom | 扫帚, 扫把, ほうき, 빗자루, balai, escoba, vassoura, مكنسة, ไม้กวาด, chổi, besen, scopa, метла, веник, süpürge, bezem,
  miotła, झाड़ू, sapu, kvast
- dustpan | 簸箕, 畚箕, ちりとり, 쓰레받기, pelle à poussière, recogedor, pá de lixo, جاروف, ที่ตักผง, hốt rác, kehrschaufel,
  kehrblech, paletta, совок, faraş, stofblik, szufelka, डस्टपैन, pengki, sopskyffel
- sponge | 海绵, 海綿, スポンジ, 스펀지, 수세미, éponge, esponja, إسفنجة, ฟองน้ํา, miếng bọt biển, miếng mút, schwamm, spugna,
  губка, sünger, spons, gąbka, स्पंज, tvättsvamp, disksvamp, houbička, σφουγγάρι, ספוג, اسفنج, pesusieni, szivacs,
  burete, স্পঞ্জ
- cloth, rag, dishcloth, wipe | 抹布, 布, 布巾, ふきん, 雑巾, 행주, 걸레, 천, chiffon, torchon, trapo, paño, pano, قماش, خرقة, ผ้า,
  ผ้าขี้ริ้ว, giẻ, khăn lau, tuch, lappen, panno, straccio, тряпка, bez, doek, doekje, ścierka, szmatka, कपड़ा, kain,
  lap, trasa, ганчірка, тканина, hadr, hadřík, utěrka, πανί, ύφασμα, מטלית, סמרטוט, בד, پارچه, دستمال, liina, rätti,
  kangas, rongy, kendő, cârpă, lavetă, কাপড়, ন্যাকড়া
- key | 钥匙, 鑰匙, 鍵, かぎ, 열쇠, 키, clé, clef, llave, chave, مفتاح, กุญแจ, chìa khóa, schlüssel, chiave, ключ, anahtar,
  sleutel, klucz, चाबी, kunci, nyckel, klíč, κλειδί, מפתח, کلید, avain, kulcs, cheie, চাবি
- pen, ballpoint, biro | 笔, 圆珠笔, 钢笔, ペン, ボールペン, 펜, 볼펜, stylo, bolígrafo, pluma, lapicero, caneta, قلم, ปากกา, bút, bút
  bi, stift, kugelschreiber, kuli, penna, ручка, kalem, tükenmez kalem, pen, długopis, पेन, कलम, pulpen, pena,
  кулькова ручка, pero, propiska, στυλό, עט, خودکار, kynä, kuulakärkikynä, toll, pix, stilou, কলম
- pencil | 铅笔, 鉛筆, えんぴつ, 연필, crayon, lápiz, lápis, قلم رصاص, ดินสอ, bút chì, bleistift, matita, карандаш, kurşun
  kalem, potlood, ołówek, पेंसिल, pensil, blyertspenna, олівець, tužka, μολύβι, עיפרון, مداد, lyijykynä, ceruza,
  creion, পেন্সিল
- marker, marker pen, felt tip, sharpie | 马克笔, 记号笔, マーカー, マジック, 마커, 매직, marqueur, feutre, rotulador, marcador,
  canetinha, قلم تحديد, ปากกาเมจิก, bút dạ, bút lông, marker, filzstift, pennarello, маркер, фломастер, keçeli kalem,
  viltstift, stift, flamaster, mazak, मार्कर, spidol, tuschpenna, fix, fixa, μαρκαδόρος, טוש, מרקר, ماژیک, tussi,
  filctoll, filc, cariocă, মার্কার
- eraser, rubber | 橡皮, 橡皮擦, 消しゴム, 지우개, gomme, goma de borrar, borrador, borracha, ممحاة, ยางลบ, cục tẩy, gôm,
  radiergummi, gomma, ластик, silgi, gum, gumka, रबर, penghapus, suddgummi, гумка, guma, γόμα, σβήστρα, מחק, پاک‌کن,
  pyyhekumi, radír, radieră, gumă de șters, ইরেজার, রাবার
- ruler, rule | 尺子, 直尺, 定規, ものさし, 자, règle, regla, régua, مسطرة, ไม้บรรทัด, thước kẻ, lineal, righello, линейка,
  cetvel, liniaal, linijka, रूलर, पैमाना, penggaris, linjal
- scissors, shears | 剪刀, 剪子, はさみ, ハサミ, 가위, ciseaux, tijeras, tesoura, مقص, กรรไกร, cái kéo, schere, forbici, ножницы,
  makas, schaar, nożyczki, कैंची, gunting, sax, ножиці, nůžky, ψαλίδι, מספריים, قیچی, sakset, olló, foarfecă,
  foarfece, কাঁচি
- tape, sticky tape, adhesive tape, sellotape, scotch tape | 胶带, 膠帶, テープ, 테이프, ruban adhésif, scotch, cinta adhesiva,
  fita adesiva, durex, شريط لاصق, เทป, băng dính, băng keo, klebeband, nastro adesivo, скотч, bant, plakband, tape,
  taśma, टेप, selotip, lakban, tejp, клейка стрічка, lepicí páska, izolepa, ταινία, σελοτέιπ, סרט הדבקה, סלוטייפ, نوار
  چسب, چسب, teippi, ragasztószalag, cellux, bandă adezivă, scoci, টেপ
- glue, adhesive | 胶水, 膠水, のり, 接着剤, 풀, 접착제, colle, pegamento, cola, غراء, صمغ, กาว, keo dán, kleber, klebstoff, colla,
  клей, yapıştırıcı, lijm, klej, गोंद, lem, lim
- stapler | 订书机, 釘書機, ホッチキス, 스테이플러, agrafeuse, grapadora, engrapadora, grampeador, دباسة, ที่เย็บกระดาษ, dập ghim,
  tacker, hefter, spillatrice, cucitrice, степлер, zımba, nietmachine, zszywacz, स्टेपलर, stapler, häftapparat
- paper clip, paperclip, clip | 回形针, 迴紋針, クリップ, 클립, trombone, clip, sujetapapeles, clipe, مشبك ورق, คลิปหนีบกระดาษ,
  kẹp giấy, büroklammer, graffetta, скрепка, ataş, paperclip, spinacz, पेपर क्लिप, klip kertas, gem
- paper, sheet, sheet of paper | 纸, 紙, 纸张, 用紙, 종이, papier, papel, ورقة, ورق, กระดาษ, giấy, carta, foglio, бумага,
  kağıt, kâğıt, kartka, कागज़, kertas, papper, папір, аркуш, papír, χαρτί, נייר, דף, کاغذ, paperi, hârtie, foaie, কাগজ
- book | 书, 書, 书本, 本, 책, livre, libro, livro, كتاب, หนังสือ, sách, buch, книга, kitap, boek, książka, किताब, पुस्तक,
  buku, bok, книжка, kniha, knížka, βιβλίο, ספר, کتاب, kirja, könyv, carte, বই
- notebook, notepad, exercise book | 笔记本, 本子, ノート, 공책, 노트, cahier, carnet, cuaderno, libreta, caderno, دفتر, สมุด, vở,
  sổ, notizbuch, heft, quaderno, taccuino, тетрадь, блокнот, defter, schrift, notitieboek, zeszyt, notes, नोटबुक,
  कॉपी, buku tulis, buku catatan, anteckningsbok, зошит, sešit, zápisník, τετράδιο, σημειωματάριο, מחברת, פנקס,
  دفترچه, vihko, muistikirja, füzet, jegyzetfüzet, caiet, খাতা, নোটবুক
- folder, file, binder | 文件夹, 資料夾, フォルダー, ファイル, 서류철, 폴더, classeur, dossier, carpeta, pasta, ملف, مجلد, แฟ้ม, bìa hồ
  sơ, mappe, ordner, cartella, raccoglitore, папка, dosya, klasör, map, teczka, segregator, फ़ोल्डर, फ़ाइल, mapp, pärm
- envelope | 信封, 封筒, 편지봉투, enveloppe, sobre, envelope, ظرف, مغلف, ซองจดหมาย, phong bì, umschlag, briefumschlag, busta,
  конверт, zarf, envelop, koperta, लिफ़ाफ़ा, amplop, kuvert
- card | 卡片, 卡, カード, 카드, carte, tarjeta, carta, cartão, بطاقة, การ์ด, บัตร, thẻ, karte, biglietto, карточка, карта,
  kart, kaart, karta, कार्ड, kartu, kort
- sticky note, post-it | 便利贴, 便签, 付箋, 포스트잇, post-it, nota adhesiva, nota adesiva, ورقة ملاحظات لاصقة, โพสต์อิท, giấy
  ghi chú, haftnotiz, klebezettel, foglietto adesivo, стикер, yapışkanlı not, plakbriefje, karteczka samoprzylepna,
  स्टिकी नोट, catatan tempel, notislapp
- newspaper, paper | 报纸, 報紙, 新聞, 신문, journal, periódico, jornal, جريدة, صحيفة, หนังสือพิมพ์, tờ báo, zeitung,
  giornale, газета, gazete, krant, gazeta, अख़बार, koran, tidning
- coin | 硬币, 硬幣, コイン, 硬貨, 동전, pièce de monnaie, moneda, moeda, عملة معدنية, เหรียญ, đồng xu, münze, moneta, монета,
  madeni para, munt, सिक्का, koin, mynt
- block, brick, building block | 积木, 方块, 積木, ブロック, 積み木, 블록, 블럭, bloc, bloque, bloco, مكعب, كتلة, บล็อก, khối, klotz,
  block, baustein, blocco, mattoncino, блок, кубик, брусок, blok, blokje, klocek, ब्लॉक, गुटका, balok, kloss, kostka,
  špalek, τουβλάκι, μπλοκ, בלוק, קובייה, بلوک, palikka, építőkocka, blokk, ব্লক
- cube, block | 立方体, 方块, 方塊, キューブ, 큐브, 정육면체, cube, cubo, مكعب, ลูกบาศก์, khối lập phương, khối vuông, würfel, cubetto,
  куб, кубик, küp, kubus, kostka, sześcian, घन, क्यूब, kub, krychle, κύβος, קובייה, קוביה, مکعب, kuutio, kocka, cub,
  ঘনক, কিউব
- ball | 球, ボール, 玉, 공, balle, ballon, boule, pelota, bola, balón, كرة, ลูกบอล, bóng, quả bóng, ball, kugel, palla,
  pallina, мяч, шарик, шар, top, bal, piłka, kulka, गेंद, बॉल, boll, м'яч, кулька, míč, míček, kulička, μπάλα,
  μπαλάκι, כדור, توپ, pallo, labda, golyó, minge, bilă, বল
- sphere, ball, orb | 球体, 圆球, 球, 구체, sphère, esfera, كرة, ทรงกลม, hình cầu, kugel, sfera, сфера, шар, küre, bol, kula,
  गोला, bola, klot, sfär, куля, koule, σφαίρα, כדור, گوی, کره, pallo, kuula, gömb, sferă, গোলক
- cylinder | 圆柱, 圆柱体, 円柱, 円筒, 원기둥, 원통, cylindre, cilindro, أسطوانة, ทรงกระบอก, hình trụ, zylinder, цилиндр, silindir,
  cilinder, walec, cylinder, सिलेंडर, बेलन, silinder, tabung, циліндр, válec, κύλινδρος, גליל, استوانه, sylinteri,
  lieriö, henger, cilindru, সিলিন্ডার, চোঙ
- cone | 圆锥, 锥体, 円錐, コーン, 원뿔, cône, cono, cone, مخروط, กรวย, hình nón, kegel, конус, koni, stożek, शंकु, kerucut, kon,
  kužel, κώνος, חרוט, קונוס, kartio, kúp, con, শঙ্কু
- pyramid | 金字塔, 棱锥, ピラミッド, 角錐, 피라미드, 각뿔, pyramide, pirámide, pirâmide, هرم, พีระมิด, hình chóp, piramide, пирамида,
  piramit, piramida, पिरामिड, limas, pyramid, піраміда, pyramida, jehlan, πυραμίδα, פירמידה, pyramidi, piramis, gúla,
  piramidă, পিরামিড
- ring, hoop, loop | 圆环, 环, 圈, リング, 輪, 고리, 링, anneau, anillo, aro, anel, argola, حلقة, ห่วง, วงแหวน, vòng, ring,
  anello, кольцо, halka, pierścień, kółko, छल्ला, रिंग, cincin, кільце, каблучка, kroužek, prsten, δαχτυλίδι, κρίκος,
  טבעת, حلقه, انگشتر, rengas, sormus, gyűrű, karika, inel, আংটি, রিং
- circle | 圆, 圆形, 圆圈, 円, 丸, 원, 동그라미, cercle, rond, círculo, دائرة, วงกลม, hình tròn, kreis, cerchio, круг, daire,
  çember, cirkel, koło, okrąg, वृत्त, गोला, lingkaran, коло, kruh, κύκλος, עיגול, מעגל, دایره, ympyrä, kör, cerc,
  বৃত্ত
- square | 正方形, 方形, 四角, 정사각형, 네모, carré, cuadrado, quadrado, مربع, สี่เหลี่ยมจัตุรัส, hình vuông, quadrat, quadrato,
  квадрат, kare, vierkant, kwadrat, वर्ग, चौकोर, persegi, kvadrat, fyrkant, čtverec, τετράγωνο, ריבוע, neliö, négyzet,
  pătrat, বর্গ, বর্গক্ষেত্র
- triangle | 三角形, 三角, 삼각형, 세모, triangle, triángulo, triângulo, مثلث, สามเหลี่ยม, hình tam giác, dreieck, triangolo,
  треугольник, üçgen, driehoek, trójkąt, त्रिभुज, त्रिकोण, segitiga, triangel, трикутник, trojúhelník, τρίγωνο, משולש,
  kolmio, háromszög, triunghi, ত্রিভুজ
- rectangle, oblong | 长方形, 矩形, 長方形, 직사각형, rectangle, rectángulo, retângulo, مستطيل, สี่เหลี่ยมผืนผ้า, hình chữ nhật,
  rechteck, rettangolo, прямоугольник, dikdörtgen, rechthoek, prostokąt, आयत, persegi panjang, rektangel, прямокутник,
  obdélník, ορθογώνιο, מלבן, مستطیل, suorakulmio, téglalap, dreptunghi, আয়তক্ষেত্র
- star | 星星, 星形, 五角星, 星, 별, étoile, estrella, estrela, نجمة, ดาว, ngôi sao, stern, stella, звезда, yıldız, ster,
  gwiazda, तारा, सितारा, bintang, stjärna, зірка, зірочка, hvězda, hvězdička, αστέρι, כוכב, ستاره, tähti, csillag,
  stea, তারা
- heart | 心形, 爱心, ハート, 하트, cœur, corazón, coração, قلب, หัวใจ, trái tim, herz, cuore, сердце, сердечко, kalp, hart,
  serce, दिल, hati, hjärta, серце, srdce, srdíčko, καρδιά, לב, sydän, szív, inimă, হৃদয়, হার্ট
- stick, rod, bar | 棍子, 棒, 杆, スティック, 막대, 막대기, bâton, tige, palo, varilla, bastão, vareta, عصا, แท่ง, que, gậy, stab,
  stock, stange, bastone, asta, палка, стержень, çubuk, sopa, stok, staaf, patyk, kij, pręt, छड़ी, डंडा, tongkat,
  batang, pinne, stav, палиця, паличка, tyč, tyčka, klacek, ραβδί, ξυλάκι, מקל, چوب, ترکه, keppi, tikku, bot, pálca,
  băț, লাঠি, কাঠি
- disc, disk, puck | 圆盘, 円盤, ディスク, 원반, 디스크, disque, disco, قرص, แผ่นกลม, đĩa tròn, scheibe, диск, disk, schijf,
  krążek, dysk, डिस्क, चकती, cakram, skiva, kotouč, δίσκος, דיסק, דסקית, دیسک, kiekko, korong, disc, চাকতি, ডিস্ক
- toy, plaything | 玩具, おもちゃ, 장난감, jouet, juguete, brinquedo, لعبة, ของเล่น, đồ chơi, spielzeug, giocattolo, игрушка,
  oyuncak, speelgoed, zabawka, खिलौना, mainan, leksak, іграшка, hračka, παιχνίδι, צעצוע, اسباب‌بازی, lelu, játék,
  jucărie, খেলনা
- doll | 娃娃, 洋娃娃, 人形, 인형, poupée, muñeca, boneca, دمية, ตุ๊กตา, búp bê, puppe, bambola, кукла, oyuncak bebek, pop,
  lalka, गुड़िया, boneka, docka
- stuffed animal, plush, plushie, soft toy, cuddly toy | 毛绒玩具, 玩偶, ぬいぐるみ, 봉제 인형, peluche, bicho de pelúcia, pelúcia,
  دمية محشوة, ตุ๊กตาสัตว์, thú nhồi bông, kuscheltier, stofftier, мягкая игрушка, peluş oyuncak, knuffel, pluszak,
  सॉफ्ट टॉय, boneka hewan, gosedjur
- teddy bear, teddy, bear | 泰迪熊, 玩具熊, テディベア, 곰인형, ours en peluche, nounours, oso de peluche, osito, ursinho, دبدوب,
  ตุ๊กตาหมี, gấu bông, teddybär, teddy, orsacchiotto, плюшевый мишка, мишка, oyuncak ayı, teddybeer, miś, टेडी बियर,
  boneka beruang, nalle
- toy car, car | 玩具车, 小汽车, ミニカー, おもちゃの車, 장난감 자동차, petite voiture, coche de juguete, carrito, carrinho, سيارة لعبة,
  รถของเล่น, ô tô đồ chơi, spielzeugauto, macchinina, машинка, oyuncak araba, speelgoedauto, samochodzik, खिलौना कार,
  mobil mainan, leksaksbil
- rubber duck, duck, duckie | 橡皮鸭, 小黄鸭, ラバーダック, アヒル, 고무 오리, canard en plastique, patito de goma, patinho de borracha,
  بطة مطاطية, เป็ดยาง, vịt cao su, quietscheente, gummiente, paperella, резиновая уточка, уточка, lastik ördek,
  badeend, gumowa kaczka, रबर की बत्तख, bebek karet, badanka
- dice, die | 骰子, 色子, サイコロ, 주사위, dé, dado, نرد, ลูกเต๋า, xúc xắc, würfel, spielwürfel, игральный кубик, игральная
  кость, zar, dobbelsteen, kostka do gry, पासा, dadu, tärning
- clothes, clothing, laundry, garment | 衣服, 衣物, 服, 洋服, 옷, vêtement, linge, ropa, roupa, ملابس, ثياب, เสื้อผ้า, quần
  áo, kleidung, wäsche, vestiti, abiti, одежда, бельё, giysi, kıyafet, kleren, kleding, ubranie, कपड़े, pakaian, baju,
  kläder, одяг, oblečení, prádlo, ρούχα, בגדים, لباس, vaatteet, ruha, haine, rufe, জামাকাপড়, পোশাক
- shirt | 衬衫, 衬衣, シャツ, 셔츠, chemise, camisa, قميص, เสื้อเชิ้ต, เสื้อ, áo sơ mi, áo, hemd, camicia, рубашка, gömlek,
  overhemd, koszula, कमीज़, शर्ट, kemeja, skjorta, сорочка, футболка, košile, tričko, πουκάμισο, μπλούζα, חולצה,
  پیراهن, تی‌شرت, paita, ing, póló, cămașă, tricou, শার্ট, জামা
- t-shirt, tee, tshirt, shirt | t恤, tシャツ, 티셔츠, tee-shirt, camiseta, playera, تيشيرت, เสื้อยืด, áo thun, áo phông,
  t-shirt, maglietta, футболка, tişört, koszulka, टी-शर्ट, kaus
- pants, trousers, slacks | 裤子, 褲子, ズボン, 바지, pantalon, pantalón, calça, بنطال, بنطلون, กางเกง, quần, hose, pantaloni,
  брюки, штаны, pantolon, broek, spodnie, पैंट, पतलून, celana, byxor
- sweater, jumper, pullover | 毛衣, セーター, 스웨터, pull, suéter, jersey, camisola, كنزة, เสื้อสเวตเตอร์, áo len, pullover,
  pulli, maglione, свитер, kazak, trui, sweter, स्वेटर, tröja
- jacket, coat | 夹克, 外套, ジャケット, 上着, 재킷, 외투, veste, manteau, chaqueta, abrigo, jaqueta, casaco, سترة, معطف,
  เสื้อแจ็คเก็ต, áo khoác, jacke, mantel, giacca, куртка, пальто, ceket, mont, jas, kurtka, जैकेट, jaket, jacka
- sock | 袜子, 襪子, 靴下, ソックス, 양말, chaussette, calcetín, meia, جورب, ถุงเท้า, tất, vớ, socke, calzino, носок, çorap, sok,
  skarpetka, मोज़ा, जुराब, kaus kaki, strumpa, шкарпетка, ponožka, κάλτσα, גרב, جوراب, sukka, zokni, șosetă, ciorap,
  মোজা
- shoe | 鞋, 鞋子, 靴, くつ, 신발, 구두, chaussure, zapato, sapato, حذاء, รองเท้า, giày, schuh, scarpa, ботинок, туфля, обувь,
  ayakkabı, schoen, but, जूता, sepatu, sko, черевик, взуття, bota, παπούτσι, נעל, کفش, kenkä, cipő, pantof, জুতা, জুতো
- hat, cap | 帽子, ぼうし, 모자, chapeau, casquette, sombrero, gorra, chapéu, boné, قبعة, หมวก, mũ, nón, hut, mütze,
  cappello, шляпа, шапка, şapka, hoed, muts, kapelusz, czapka, टोपी, topi, hatt, mössa
- glove | 手套, 手袋, 장갑, gant, guante, luva, قفاز, ถุงมือ, găng tay, handschuh, guanto, перчатка, eldiven, handschoen,
  rękawiczka, दस्ताना, sarung tangan, handske
- glasses, spectacles, eyeglasses, specs | 眼镜, 眼鏡, めがね, メガネ, 안경, lunettes, gafas, lentes, anteojos, óculos, نظارة,
  แว่นตา, kính, mắt kính, brille, occhiali, очки, gözlük, bril, okulary, चश्मा, kacamata, glasögon, окуляри, brýle,
  γυαλιά, משקפיים, عینک, silmälasit, szemüveg, ochelari, চশমা
- watch, wristwatch | 手表, 手錶, 腕時計, 손목시계, montre, reloj de pulsera, relógio de pulso, ساعة يد, นาฬิกาข้อมือ, đồng hồ
  đeo tay, armbanduhr, orologio da polso, наручные часы, kol saati, horloge, zegarek, कलाई घड़ी, jam tangan,
  armbandsur
- wallet, billfold, purse | 钱包, 錢包, 財布, 지갑, portefeuille, cartera, billetera, carteira, محفظة, กระเป๋าสตางค์, ví,
  geldbörse, portemonnaie, portafoglio, кошелёк, бумажник, cüzdan, portemonnee, portfel, बटुआ, dompet, plånbok
- handbag, purse | 手提包, ハンドバッグ, 핸드백, sac à main, bolso, bolsa, حقيبة يد, กระเป๋าถือ, túi xách, handtasche, borsetta,
  сумочка, el çantası, handtas, torebka, हैंडबैग, पर्स, tas tangan, handväska
- umbrella, brolly | 雨伞, 伞, 傘, 우산, parapluie, paraguas, guarda-chuva, مظلة, ร่ม, cái ô, cây dù, regenschirm, schirm,
  ombrello, зонт, зонтик, şemsiye, paraplu, parasol, छाता, payung, paraply
- hanger, coat hanger, clothes hanger | 衣架, ハンガー, 옷걸이, cintre, percha, cabide, علاقة ملابس, شماعة, ไม้แขวนเสื้อ, móc
  áo, kleiderbügel, bügel, gruccia, вешалка, плечики, askı, kleerhanger, wieszak, हैंगर, gantungan baju, galge
- towel | 毛巾, タオル, 수건, 타월, serviette, toalla, toalha, منشفة, فوطة, ผ้าขนหนู, ผ้าเช็ดตัว, khăn, khăn tắm, handtuch,
  asciugamano, полотенце, havlu, handdoek, ręcznik, तौलिया, handuk, handduk, рушник, ručník, osuška, πετσέτα, מגבת,
  حوله, pyyhe, törölköző, prosop, তোয়ালে, গামছা
- soap | 肥皂, 香皂, 石けん, 石鹸, 비누, savon, jabón, sabonete, sabão, صابون, สบู่, xà phòng, xà bông, seife, sapone, мыло,
  sabun, zeep, mydło, साबुन, tvål, мило, mýdlo, σαπούνι, סבון, saippua, szappan, săpun, সাবান
- shampoo | 洗发水, 洗髮精, シャンプー, 샴푸, shampoing, champú, xampu, شامبو, แชมพู, dầu gội, shampoo, шампунь, şampuan, szampon,
  शैम्पू, sampo, schampo
- toothbrush | 牙刷, 歯ブラシ, 칫솔, brosse à dents, cepillo de dientes, escova de dentes, فرشاة أسنان, แปรงสีฟัน, bàn chải
  đánh răng, zahnbürste, spazzolino, зубная щётка, diş fırçası, tandenborstel, szczoteczka do zębów, टूथब्रश, sikat
  gigi, tandborste, зубна щітка, zubní kartáček, kartáček, οδοντόβουρτσα, מברשת שיניים, مسواک, hammasharja, fogkefe,
  periuță de dinți, টুথব্রাশ
- toothpaste | 牙膏, 歯磨き粉, 치약, dentifrice, pasta de dientes, pasta de dente, معجون أسنان, ยาสีฟัน, kem đánh răng,
  zahnpasta, dentifricio, зубная паста, diş macunu, tandpasta, pasta do zębów, टूथपेस्ट, pasta gigi, odol, tandkräm
- comb | 梳子, くし, 櫛, 빗, peigne, peine, pente, مشط, หวี, lược, kamm, pettine, расчёска, tarak, kam, grzebień, कंघी,
  sisir
- razor, shaver | 剃须刀, 刮鬍刀, カミソリ, 髭剃り, 면도기, rasoir, maquinilla de afeitar, afeitadora, barbeador, ماكينة حلاقة,
  มีดโกน, dao cạo, rasierer, rasoio, бритва, tıraş bıçağı, scheermes, maszynka do golenia, रेज़र, pisau cukur,
  rakhyvel
- tissue, kleenex | 纸巾, 面巾纸, ティッシュ, 휴지, 티슈, mouchoir, pañuelo, lenço de papel, منديل, ทิชชู่, khăn giấy, taschentuch,
  fazzoletto, салфетка, mendil, zakdoekje, chusteczka, टिशू, tisu, näsduk, паперова хустинка, паперова серветка,
  kapesník, papírový kapesník, χαρτομάντιλο, טישו, ממחטה, دستمال کاغذی, nenäliina, zsebkendő, papírzsebkendő, batistă,
  șervețel, টিস্যু
- toilet paper, toilet roll, loo roll | 卫生纸, 厕纸, トイレットペーパー, 화장지, 두루마리 휴지, papier toilette, papel higiénico, papel
  higiênico, ورق تواليت, กระดาษชําระ, giấy vệ sinh, toilettenpapier, klopapier, carta igienica, туалетная бумага,
  tuvalet kağıdı, wc-papier, papier toaletowy, टॉयलेट पेपर, tisu toilet, toalettpapper
- paper towel, kitchen roll, kitchen paper | 厨房纸, 厨房纸巾, キッチンペーパー, ペーパータオル, 키친타월, essuie-tout, sopalin, papel de
  cocina, papel toalha, منشفة ورقية, กระดาษอเนกประสงค์, khăn giấy bếp, küchenrolle, küchenpapier, carta da cucina,
  бумажное полотенце, kağıt havlu, keukenrol, ręcznik papierowy, पेपर टॉवल, tisu dapur, hushållspapper
- detergent, washing powder, laundry soap | 洗衣液, 洗衣粉, 洗剤, 세제, lessive, détergent, detergente, sabão em pó, منظف, مسحوق
  غسيل, ผงซักฟอก, bột giặt, nước giặt, waschmittel, detersivo, стиральный порошок, моющее средство, deterjan,
  wasmiddel, proszek do prania, डिटर्जेंट, deterjen, tvättmedel
- spray bottle, sprayer, spray | 喷雾瓶, 喷壶, スプレーボトル, 霧吹き, 분무기, vaporisateur, pulvérisateur, pulverizador, atomizador,
  borrifador, بخاخ, ขวดสเปรย์, bình xịt, sprühflasche, spruzzino, пульверизатор, распылитель, sprey şişesi, sprayfles,
  spryskiwacz, स्प्रे बोतल, botol semprot, sprayflaska
- phone, cell phone, mobile, smartphone, telephone, cellphone, mobile phone | 手机, 电话, 手機, 電話, スマホ, 携帯, 휴대폰, 핸드폰, 전화기,
  téléphone, portable, teléfono, móvil, celular, telefone, telemóvel, هاتف, جوال, โทรศัพท์, มือถือ, điện thoại, handy,
  telefon, smartphone, telefono, cellulare, телефон, смартфон, cep telefonu, telefoon, mobieltje, komórka, फोन,
  मोबाइल, ponsel, telepon, mobil, τηλέφωνο, κινητό, טלפון, נייד, تلفن, گوشی, موبایل, puhelin, kännykkä, ফোন, মোবাইল
- laptop, notebook, computer | 笔记本电脑, 筆電, ノートパソコン, 노트북, ordinateur portable, portátil, laptop, notebook, حاسوب محمول,
  لابتوب, แล็ปท็อป, โน้ตบุ๊ก, máy tính xách tay, portatile, ноутбук, dizüstü bilgisayar, लैपटॉप, bärbar dator, λάπτοπ,
  φορητός υπολογιστής, מחשב נייד, לפטופ, لپ‌تاپ, läppäri, kannettava tietokone, ল্যাপটপ
- computer, pc, desktop | 电脑, 電腦, パソコン, コンピューター, 컴퓨터, ordinateur, ordenador, computadora, computador, حاسوب, كمبيوتر,
  คอมพิวเตอร์, máy tính, computer, rechner, компьютер, bilgisayar, komputer, कंप्यूटर, dator
- tablet, ipad | 平板电脑, 平板, タブレット, 태블릿, tablette, tableta, tablet, جهاز لوحي, تابلت, แท็บเล็ต, máy tính bảng, планшет,
  टैबलेट, surfplatta
- keyboard | 键盘, 鍵盤, キーボード, 키보드, clavier, teclado, لوحة مفاتيح, คีย์บอร์ด, แป้นพิมพ์, bàn phím, tastatur, tastiera,
  клавиатура, klavye, toetsenbord, klawiatura, कीबोर्ड, papan ketik, tangentbord
- mouse, computer mouse | 鼠标, 滑鼠, マウス, 마우스, souris, ratón, mouse, rato, فأرة, ماوس, เมาส์, chuột, maus, мышь, мышка,
  fare, muis, mysz, myszka, माउस, tetikus, mus
- monitor, screen, display | 显示器, 屏幕, モニター, 画面, 모니터, écran, moniteur, monitor, pantalla, tela, شاشة, จอภาพ, màn hình,
  bildschirm, schermo, монитор, экран, monitör, ekran, beeldscherm, मॉनिटर, layar, skärm
- television, tv, telly | 电视, 電視, テレビ, 텔레비전, 티비, télévision, télé, televisor, televisión, televisão, تلفاز, تلفزيون,
  โทรทัศน์, ทีวี, tivi, fernseher, televisore, телевизор, televizyon, televisie, telewizor, टीवी, televisi, tv
- remote control, remote, clicker, controller | 遥控器, 遙控器, リモコン, 리모컨, télécommande, mando a distancia, control remoto,
  mando, controle remoto, comando, ريموت, جهاز تحكم, รีโมท, điều khiển từ xa, fernbedienung, telecomando, пульт,
  kumanda, afstandsbediening, pilot, रिमोट, remot, fjärrkontroll, dálkový ovladač, ovladač, τηλεχειριστήριο,
  τηλεκοντρόλ, שלט, שלט רחוק, کنترل, ریموت, kaukosäädin, távirányító, telecomandă, রিমোট
- headphones, headset, earphones | 耳机, 耳機, ヘッドホン, イヤホン, 헤드폰, 이어폰, casque, écouteurs, auriculares, audífonos, fone de
  ouvido, سماعات, หูฟัง, tai nghe, kopfhörer, cuffie, наушники, kulaklık, koptelefoon, słuchawki, हेडफ़ोन, headphone,
  hörlurar
- camera | 相机, 摄像头, カメラ, 카메라, appareil photo, caméra, cámara, câmera, كاميرا, กล้อง, máy ảnh, kamera, fotocamera,
  фотоаппарат, камера, fotoğraf makinesi, camera, aparat, कैमरा
- charger, power adapter | 充电器, 充電器, 충전기, chargeur, cargador, carregador, شاحن, ที่ชาร์จ, cục sạc, ladegerät,
  caricabatterie, зарядка, зарядное устройство, şarj aleti, oplader, ładowarka, चार्जर, pengisi daya, laddare
- cable, cord, wire, lead | 电缆, 电线, 数据线, ケーブル, コード, 케이블, 전선, câble, fil, cable, cabo, fio, كابل, سلك, สายไฟ,
  สายเคเบิล, dây cáp, dây điện, kabel, cavo, кабель, провод, шнур, kablo, snoer, przewód, केबल, तार, sladd, дріт,
  šňůra, καλώδιο, כבל, کابل, سیم, kaapeli, johto, kábel, vezeték, cablu, তার, কেবল
- battery, cell | 电池, 電池, バッテリー, 건전지, 배터리, pile, batterie, pila, batería, pilha, bateria, بطارية, แบตเตอรี่,
  ถ่านไฟฉาย, pin, akku, batteria, батарейка, аккумулятор, pil, batterij, बैटरी, baterai, batteri
- usb stick, flash drive, thumb drive, memory stick | u盘, 隨身碟, usbメモリ, usb 메모리, clé usb, memoria usb, pendrive, فلاشة,
  แฟลชไดรฟ์, ổ usb, usb-stick, chiavetta usb, флешка, usb bellek, पेन ड्राइव, flashdisk, usb-minne
- test tube, tube | 试管, 試管, 試験管, 시험관, tube à essai, éprouvette, tubo de ensayo, tubo de ensaio, أنبوب اختبار,
  หลอดทดลอง, ống nghiệm, reagenzglas, provetta, пробирка, deney tüpü, reageerbuis, probówka, परखनली, tabung reaksi,
  provrör
- beaker | 烧杯, 燒杯, ビーカー, 비커, bécher, vaso de precipitados, béquer, كأس مختبر, บีกเกอร์, cốc thí nghiệm, becherglas,
  becher, мензурка, химический стакан, beher, bekerglas, zlewka, बीकर, gelas kimia, bägare
- flask, conical flask, erlenmeyer flask | 烧瓶, 锥形瓶, フラスコ, 플라스크, erlenmeyer, fiole, matraz, balão de laboratório, دورق,
  ขวดรูปชมพู่, bình tam giác, erlenmeyerkolben, kolben, beuta, колба, erlen, kolf, kolba, फ्लास्क, labu erlenmeyer,
  kolv
- vial, phial | 小瓶, 西林瓶, バイアル, 바이알, fiole, flacon, vial, frasquinho, قارورة صغيرة, ขวดไวอัล, lọ nhỏ, fläschchen,
  phiole, fiala, флакон, пузырёк, flakon, flesje, fiolka, शीशी, botol kecil, ampull
- pipette, pipet, dropper | 移液管, 滴管, ピペット, スポイト, 피펫, 스포이트, pipette, pipeta, gotero, conta-gotas, ماصة, قطارة, ปิเปต,
  หลอดหยด, ống nhỏ giọt, pipetta, пипетка, pipet, damlalık, पिपेट, ड्रॉपर, pipett
- petri dish, culture dish, dish | 培养皿, 培養皿, シャーレ, ペトリ皿, 페트리 접시, boîte de petri, placa de petri, طبق بتري,
  จานเพาะเชื้อ, đĩa petri, petrischale, piastra di petri, чашка петри, petri kabı, petrischaal, szalka petriego,
  पेट्री डिश, cawan petri, petriskål
- funnel | 漏斗, じょうご, 깔때기, entonnoir, embudo, funil, قمع, กรวย, phễu, trichter, imbuto, воронка, huni, trechter, lejek,
  कीप, corong, tratt
- tweezers, forceps | 镊子, 鑷子, ピンセット, 핀셋, pince à épiler, pincette, pinzas, pinça, ملقط, แหนบ, nhíp, pinzette,
  pinzetta, пинцет, cımbız, pincet, pęseta, चिमटी, pinset, pincett
- syringe | 注射器, 针筒, シリンジ, 주사기, seringue, jeringa, seringa, حقنة, محقنة, กระบอกฉีดยา, ống tiêm, spritze, siringa,
  шприц, şırınga, spuit, strzykawka, सिरिंज, alat suntik, spruta
- pill, tablet | 药片, 药丸, 錠剤, 알약, pilule, comprimé, pastilla, píldora, comprimido, pílula, حبة دواء, ยาเม็ด, viên
  thuốc, tablette, pille, pillola, compressa, таблетка, hap, pil, tabletka, गोली, piller
- medicine, medication, drug | 药, 药品, 薬, 약, médicament, medicina, medicamento, remédio, دواء, ยา, thuốc, medikament,
  medizin, farmaco, лекарство, ilaç, medicijn, lek, lekarstwo, दवा, obat, medicin
- bandage, dressing | 绷带, 繃帶, 包帯, 붕대, bandage, venda, vendaje, atadura, ضمادة, ผ้าพันแผล, băng gạc, verband, benda,
  бинт, повязка, sargı bezi, bandaż, पट्टी, perban, förband
- adhesive bandage, plaster, band-aid | 创可贴, ok繃, 絆創膏, 반창고, pansement, tirita, curita, curativo, لاصق جروح, พลาสเตอร์,
  băng cá nhân, pflaster, cerotto, пластырь, yara bandı, pleister, plaster, बैंड-एड, plester, plåster
- mask, face mask | 口罩, マスク, 마스크, masque, mascarilla, cubrebocas, máscara, كمامة, หน้ากากอนามัย, khẩu trang, maske,
  mascherina, маска, mondkapje, maseczka, मास्क, masker, munskydd
- thermometer | 温度计, 体温计, 温度計, 体温計, 온도계, 체온계, thermomètre, termómetro, termômetro, ميزان حرارة, เทอร์โมมิเตอร์, nhiệt
  kế, thermometer, termometro, термометр, градусник, termometre, termometr, थर्मामीटर, termometer
- counter, countertop, worktop, kitchen counter | 台面, 柜台, 料理台, カウンター, 調理台, 조리대, 카운터, plan de travail, comptoir,
  encimera, mostrador, mesada, bancada, balcão, سطح المطبخ, كاونتر, เคาน์เตอร์, quầy, mặt bếp, arbeitsplatte, theke,
  bancone, piano di lavoro, столешница, прилавок, tezgah, aanrecht, toonbank, blat, lada, काउंटर, meja dapur, konter,
  köksbänk, bänkskiva, стільниця, kuchyňská linka, pult, πάγκος, דלפק, שיש, پیشخوان, کانتر, työtaso, tiski,
  konyhapult, tejghea, কাউন্টার
- workbench, bench, worktable | 工作台, 作業台, 작업대, établi, banco de trabajo, bancada, طاولة عمل, โต๊ะช่าง, bàn thao tác,
  werkbank, banco da lavoro, верстак, çalışma tezgahı, stół warsztatowy, वर्कबेंच, meja kerja, arbetsbänk, робочий
  стіл, ponk, pracovní stůl, πάγκος εργασίας, שולחן עבודה, میز کارگاه, työpenkki, höyläpenkki, munkapad, banc de
  lucru, কাজের টেবিল
- floor, ground | 地板, 地面, フロア, 床面, 바닥, sol, plancher, suelo, piso, chão, أرضية, أرض, พื้น, sàn, boden, fußboden,
  pavimento, пол, zemin, yer, vloer, grond, podłoga, फर्श, ज़मीन, lantai, golv, підлога, podlaha, πάτωμα, δάπεδο,
  רצפה, زمین, کف, lattia, padló, podea, pardoseală, মেঝে
- wall | 墙, 墙壁, 牆, 壁, 벽, mur, pared, parede, جدار, حائط, ผนัง, กําแพง, tường, wand, parete, muro, стена, duvar, muur,
  ściana, दीवार, dinding, tembok, vägg, стіна, stěna, zeď, τοίχος, קיר, دیوار, seinä, fal, perete, zid, দেয়াল,
  দেওয়াল
- mat, pad | 垫子, 墊子, マット, 매트, 깔개, tapis, alfombrilla, tapete, esteira, حصيرة, เสื่อ, แผ่นรอง, thảm, tấm lót, matte,
  unterlage, tappetino, коврик, paspas, mat, mata, चटाई, मैट, alas, tikar, keset, matta, килимок, podložka, rohožka,
  χαλάκι, πατάκι, שטיחון, מחצלת, پادری, زیرانداز, alusta, kynnysmatto, alátét, lábtörlő, covoraș, preș, মাদুর, ম্যাট,
  পাপোশ
- placemat, place mat, table mat | 餐垫, ランチョンマット, 식탁 매트, set de table, mantel individual, jogo americano, مفرش طبق,
  แผ่นรองจาน, tấm lót đĩa, tischset, platzdeckchen, tovaglietta, подтарельник, сервировочный коврик, amerikan servis,
  placemat, podkładka, टेबल मैट, alas piring, bordstablett, сервірувальний килимок, підтарільник, prostírání, σουπλά,
  פלייסמט, زیربشقابی, pöytätabletti, tányéralátét, suport de farfurie, napron, টেবিল ম্যাট
- board, plank | 板, 木板, 板子, ボード, 판자, 보드, planche, tabla, tablero, tábua, لوح, กระดาน, tấm ván, brett, asse, доска,
  tahta, plank, deska, तख्ता, बोर्ड, papan, bräda, дошка, prkno, σανίδα, ταμπλό, לוח, קרש, تخته, lauta, deszka, tábla,
  scândură, placă, বোর্ড, তক্তা
- conveyor belt, conveyor, belt | 传送带, 输送带, コンベア, ベルトコンベア, 컨베이어, convoyeur, tapis roulant, cinta transportadora,
  esteira, حزام ناقل, สายพาน, băng chuyền, băng tải, förderband, fließband, nastro trasportatore, конвейер, konveyör,
  lopende band, transportband, taśmociąg, कन्वेयर बेल्ट, konveyor, ban berjalan, конвеєр, конвеєрна стрічка,
  dopravník, dopravní pás, ιμάντας μεταφοράς, ταινιόδρομος, מסוע, نوار نقاله, تسمه نقاله, liukuhihna, kuljetin,
  futószalag, szállítószalag, bandă transportoare, bandă rulantă, কনভেয়র বেল্ট
- pallet, skid | 栈板, 托盘, パレット, 팔레트, palette, palé, palet, palete, منصة نقالة, พาเลท, pallet, bancale, поддон, паллета,
  paleta, पैलेट, lastpall, піддон, палета, παλέτα, משטח הרמה, پالت, kuormalava, lava, raklap, প্যালেট
- kitchen | 厨房, 廚房, 台所, キッチン, 부엌, 주방, cuisine, cocina, cozinha, مطبخ, ห้องครัว, nhà bếp, küche, cucina, кухня, mutfak,
  keuken, kuchnia, रसोई, किचन, dapur, kök, kuchyně, kuchyň, κουζίνα, מטבח, آشپزخانه, keittiö, konyha, bucătărie,
  রান্নাঘর
- bathroom, washroom, restroom | 浴室, 卫生间, 風呂場, 욕실, 화장실, salle de bain, baño, banheiro, حمام, ห้องน้ํา, phòng tắm,
  badezimmer, bad, bagno, ванная, banyo, badkamer, łazienka, बाथरूम, kamar mandi, badrum
- bedroom | 卧室, 臥室, 寝室, 침실, chambre, dormitorio, quarto, غرفة نوم, ห้องนอน, phòng ngủ, schlafzimmer, camera da letto,
  спальня, yatak odası, slaapkamer, sypialnia, बेडरूम, kamar tidur, sovrum
- living room, lounge, sitting room | 客厅, 客廳, リビング, 居間, 거실, salon, séjour, salón, sala de estar, غرفة المعيشة,
  ห้องนั่งเล่น, phòng khách, wohnzimmer, soggiorno, salotto, гостиная, oturma odası, woonkamer, pokój dzienny, बैठक,
  ruang tamu, vardagsrum
- person, human | 人, 人間, 사람, personne, persona, pessoa, شخص, إنسان, คน, người, person, mensch, человек, kişi, insan,
  persoon, osoba, człowiek, व्यक्ति, इंसान, orang, människa
- hand | 手, 손, main, mano, mão, يد, มือ, tay, bàn tay, hand, рука, el, ręka, dłoń, हाथ, tangan
- child, kid | 孩子, 小孩, 子供, 子ども, 아이, 어린이, enfant, niño, niña, criança, طفل, เด็ก, trẻ em, đứa trẻ, kind, bambino,
  ребёнок, çocuk, dziecko, बच्चा, anak, barn
- dog, puppy | 狗, 小狗, 犬, 개, 강아지, chien, perro, cachorro, cão, كلب, หมา, สุนัข, chó, hund, cane, собака, köpek, hond,
  pies, कुत्ता, anjing
- cat, kitten, kitty | 猫, 貓, ねこ, ネコ, 고양이, chat, gato, قطة, قط, แมว, mèo, katze, gatto, кошка, кот, kedi, kat, poes,
  kot, बिल्ली, kucing, katt
- kiwi, kiwifruit | 猕猴桃, キウイ, 키위, kiwi, كيوي, กีวี, quả kiwi, киви, kivi, कीवी
- plum | 李子, すもも, 자두, prune, ciruela, ameixa, برقوق, ลูกพลัม, mận, pflaume, prugna, слива, erik, pruim, śliwka,
  आलूबुखारा, prem, plommon
- apricot | 杏, あんず, 살구, abricot, albaricoque, damasco, مشمش, แอปริคอต, quả mơ, aprikose, albicocca, абрикос, kayısı,
  abrikoos, morela, खुबानी, aprikot, aprikos
- melon, cantaloupe, honeydew | 甜瓜, 哈密瓜, メロン, 멜론, melon, melón, melão, شمام, เมลอน, dưa lưới, melone, дыня, kavun,
  meloen, खरबूजा
- blueberry | 蓝莓, ブルーベリー, 블루베리, myrtille, arándano, mirtilo, توت أزرق, บลูเบอร์รี่, việt quất, blaubeere, mirtillo,
  черника, yaban mersini, bosbes, borówka, ब्लूबेरी, bluberi, blåbär
- raspberry | 树莓, ラズベリー, 라즈베리, framboise, frambuesa, framboesa, توت العليق, ราสเบอร์รี่, mâm xôi, himbeere, lampone,
  малина, ahududu, framboos, malina, रास्पबेरी, rasberi, hallon
- avocado | 牛油果, アボカド, 아보카도, avocat, aguacate, abacate, أفوكادو, อะโวคาโด, quả bơ, avocado, авокадо, avokado, awokado,
  एवोकाडो, alpukat
- coconut | 椰子, ココナッツ, 코코넛, noix de coco, coco, جوز الهند, มะพร้าว, dừa, kokosnuss, cocco, кокос, hindistan cevizi,
  kokosnoot, kokos, नारियल, kelapa, kokosnöt
- pomegranate | 石榴, ザクロ, 석류, grenade, granada, romã, رمان, ทับทิม, lựu, granatapfel, melagrana, гранат, nar,
  granaatappel, granat, अनार, delima, granatäpple
- tangerine, mandarin, clementine | 橘子, みかん, 귤, mandarine, mandarina, tangerina, يوسفي, ส้มเขียวหวาน, quýt, mandarino,
  мандарин, mandalina, mandarijn, mandarynka, कीनू, jeruk keprok, mandarin
- grapefruit | 西柚, グレープフルーツ, 자몽, pamplemousse, pomelo, toranja, جريب فروت, เกรปฟรุต, bưởi chùm, grapefruit, pompelmo,
  грейпфрут, greyfurt, grejpfrut, चकोतरा, limau gedang, grapefrukt
- papaya, pawpaw | 木瓜, パパイヤ, 파파야, papaye, papaya, mamão, بابايا, มะละกอ, đu đủ, papaia, папайя, papaja, पपीता, pepaya
- cabbage | 卷心菜, キャベツ, 양배추, chou, repollo, repolho, ملفوف, กะหล่ําปลี, bắp cải, kohl, cavolo, капуста, lahana, kool,
  kapusta, पत्ता गोभी, kubis, kål
- cauliflower | 菜花, カリフラワー, 콜리플라워, chou-fleur, coliflor, couve-flor, قرنبيط, กะหล่ําดอก, súp lơ, blumenkohl,
  cavolfiore, цветная капуста, karnabahar, bloemkool, kalafior, फूलगोभी, kembang kol, blomkål
- pumpkin, squash | 南瓜, かぼちゃ, 호박, citrouille, calabaza, abóbora, يقطين, ฟักทอง, bí đỏ, kürbis, zucca, тыква, bal
  kabağı, pompoen, dynia, कद्दू, labu, pumpa
- spinach | 菠菜, ほうれん草, 시금치, épinard, espinaca, espinafre, سبانخ, ผักโขม, cải bó xôi, spinat, spinaci, шпинат, ıspanak,
  spinazie, szpinak, पालक, bayam, spenat
- celery | 芹菜, セロリ, 셀러리, céleri, apio, aipo, كرفس, ขึ้นฉ่าย, cần tây, sellerie, sedano, сельдерей, kereviz, selderij,
  seler, सेलेरी, seledri, selleri
- radish, daikon | 萝卜, 大根, ラディッシュ, 무, radis, rábano, rabanete, فجل, หัวไชเท้า, củ cải, radieschen, ravanello, редис,
  turp, radijs, rzodkiewka, मूली, lobak, rädisa
- pea, green pea | 豌豆, エンドウ豆, 완두콩, petit pois, guisante, ervilha, بازلاء, ถั่วลันเตา, đậu hà lan, erbse, pisello,
  горох, bezelye, erwt, groszek, मटर, kacang polong, ärta
- bean | 豆子, 豆, 콩, haricot, frijol, judía, feijão, فاصوليا, ถั่ว, hạt đậu, bohne, fagiolo, фасоль, fasulye, boon,
  fasola, सेम, buncis, böna
- sweet potato, yam | 红薯, さつまいも, 고구마, patate douce, batata, camote, batata-doce, بطاطا حلوة, มันเทศ, khoai lang,
  süßkartoffel, patata dolce, батат, tatlı patates, zoete aardappel, batat, शकरकंद, ubi jalar, sötpotatis
- ginger, ginger root | 生姜, しょうが, 생강, gingembre, jengibre, gengibre, زنجبيل, ขิง, gừng, ingwer, zenzero, имбирь,
  zencefil, gember, imbir, अदरक, jahe, ingefära
- asparagus | 芦笋, アスパラガス, 아스파라거스, asperge, espárrago, aspargo, هليون, หน่อไม้ฝรั่ง, măng tây, spargel, asparago,
  спаржа, kuşkonmaz, szparag, शतावरी, asparagus, sparris
- olive | 橄榄, オリーブ, 올리브, olive, aceituna, azeitona, زيتون, มะกอก, ô liu, oliva, оливка, zeytin, olijf, oliwka, जैतून,
  zaitun, oliv
- peanut, groundnut | 花生, ピーナッツ, 땅콩, cacahuète, cacahuete, maní, amendoim, فول سوداني, ถั่วลิสง, đậu phộng, erdnuss,
  arachide, арахис, yer fıstığı, pinda, orzeszek ziemny, मूंगफली, kacang tanah, jordnöt
- walnut | 核桃, くるみ, 호두, noix, nuez, noz, جوز, วอลนัท, óc chó, walnuss, noce, грецкий орех, ceviz, walnoot, orzech
  włoski, अखरोट, kenari, valnöt
- almond | 杏仁, アーモンド, 아몬드, amande, almendra, amêndoa, لوز, อัลมอนด์, hạnh nhân, mandel, mandorla, миндаль, badem,
  amandel, migdał, बादाम, kacang almond
- hazelnut, filbert | 榛子, ヘーゼルナッツ, 헤이즐넛, noisette, avellana, avelã, بندق, เฮเซลนัท, hạt phỉ, haselnuss, nocciola,
  фундук, fındık, hazelnoot, orzech laskowy, हेज़लनट, kacang hazel, hasselnöt
- cashew, cashew nut | 腰果, カシューナッツ, 캐슈너트, noix de cajou, anacardo, castanha de caju, كاجو, เม็ดมะม่วงหิมพานต์, hạt
  điều, cashewnuss, anacardio, кешью, kaju, cashewnoot, nerkowiec, काजू, kacang mete, cashewnöt
- noodles, instant noodles, ramen | 面条, 方便面, 麺, ラーメン, 국수, 라면, nouilles, fideos, miojo, نودلز, บะหมี่, mì,
  instantnudeln, noodles, лапша, erişte, noedels, makaron instant, नूडल्स, mi, nudlar
- cracker, saltine | 苏打饼干, クラッカー, 크래커, biscuit salé, galleta salada, bolacha salgada, بسكويت مالح, แครกเกอร์, bánh quy
  mặn, cracker, крекер, kraker, krakers, नमकीन बिस्कुट, biskuit asin, kex
- popcorn | 爆米花, ポップコーン, 팝콘, pop-corn, palomitas, pipoca, فشار, ป๊อปคอร์น, bỏng ngô, popcorn, попкорн, patlamış mısır,
  पॉपकॉर्न, berondong
- flour | 面粉, 小麦粉, 밀가루, farine, harina, farinha, طحين, แป้ง, bột mì, mehl, farina, мука, un, meel, mąka, आटा, tepung,
  mjöl
- tuna, tuna fish | 金枪鱼, ツナ, 참치, thon, atún, atum, تونة, ทูน่า, cá ngừ, thunfisch, tonno, тунец, ton balığı, tonijn,
  tuńczyk, टूना, tuna, tonfisk
- ham | 火腿, ハム, 햄, jambon, jamón, presunto, لحم خنزير مدخن, แฮม, giăm bông, schinken, prosciutto, ветчина, ham,
  szynka, हैम, skinka
- chicken | 鸡肉, 鸡, 鶏肉, チキン, 닭고기, poulet, pollo, frango, دجاج, ไก่, thịt gà, hähnchen, курица, tavuk, kip, kurczak,
  चिकन, ayam, kyckling
- pizza | 披萨, ピザ, 피자, pizza, بيتزا, พิซซ่า, bánh pizza, пицца, पिज़्ज़ा, piza
- hamburger, burger, cheeseburger | 汉堡, ハンバーガー, 햄버거, hamburger, hamburguesa, hambúrguer, برغر, แฮมเบอร์เกอร์, bánh
  hamburger, гамбургер, बर्गर, burger, hamburgare
- hot dog, hotdog | 热狗, ホットドッグ, 핫도그, hot-dog, perrito caliente, cachorro-quente, هوت دوغ, ฮอทดอก, bánh mì xúc xích,
  hotdog, hot dog, хот-дог, sosisli, हॉट डॉग, varmkorv
- french fries, fries | 薯条, フライドポテト, 감자튀김, frites, papas fritas, batata frita, بطاطس مقلية, เฟรนช์ฟรายส์, khoai tây
  chiên, pommes, patatine fritte, картофель фри, patates kızartması, friet, frytki, फ्रेंच फ्राइज़, kentang goreng,
  pommes frites
- tofu, bean curd | 豆腐, とうふ, 두부, tofu, توفو, เต้าหู้, đậu phụ, тофу, टोफू, tahu
- chewing gum, gum, bubble gum | 口香糖, ガム, 껌, chewing-gum, chicle, chiclete, علكة, หมากฝรั่ง, kẹo cao su, kaugummi,
  gomma da masticare, жвачка, sakız, kauwgom, guma do żucia, च्युइंग गम, permen karet, tuggummi
- tea bag, teabag | 茶包, ティーバッグ, 티백, sachet de thé, bolsita de té, saquinho de chá, كيس شاي, ถุงชา, trà túi lọc,
  teebeutel, bustina di tè, чайный пакетик, poşet çay, theezakje, torebka herbaty, टी बैग, teh celup, tepåse
- ice cream, gelato | 冰淇淋, アイスクリーム, 아이스크림, glace, helado, sorvete, آيس كريم, ไอศกรีม, kem, eiscreme, gelato,
  мороженое, dondurma, ijsje, lody, आइसक्रीम, es krim, glass
- pudding, custard | 布丁, プリン, 푸딩, flan, pudín, pudim, بودينغ, พุดดิ้ง, bánh flan, pudding, budino, пудинг, puding,
  budyń, पुडिंग
- muffin, cupcake | 松饼, 纸杯蛋糕, マフィン, 머핀, muffin, magdalena, queque, مافن, มัฟฟิน, bánh muffin, маффин, кекс, top kek,
  babeczka, मफ़िन, kue mangkuk, muffins
- pie, tart | 馅饼, パイ, 파이, tarte, tarta, torta, فطيرة, พาย, bánh nướng, pastete, crostata, пирог, turta, vlaai, placek,
  पाई, pai, paj
- croissant | 牛角包, クロワッサン, 크루아상, croissant, cruasán, كرواسون, ครัวซองต์, bánh sừng bò, cornetto, круассан, kruvasan,
  rogalik, क्रोइसैन, roti bulan sabit, giffel
- pancake, crepe, hotcake | 煎饼, パンケーキ, 팬케이크, crêpe, panqueque, panqueca, بان كيك, แพนเค้ก, bánh kếp, pfannkuchen,
  pancake, блин, krep, pannenkoek, naleśnik, पैनकेक, panekuk, pannkaka
- waffle | 华夫饼, ワッフル, 와플, gaufre, gofre, waffle, وافل, วาฟเฟิล, bánh waffle, waffel, cialda, вафля, wafel, gofr, वफ़ल,
  våffla
- lollipop, lolly, sucker | 棒棒糖, ペロペロキャンディ, 막대사탕, sucette, piruleta, pirulito, مصاصة, อมยิ้ม, kẹo mút, lutscher,
  lecca-lecca, леденец, lolipop, lolly, lizak, लॉलीपॉप, klubba
- honey | 蜂蜜, はちみつ, 꿀, miel, mel, عسل, น้ําผึ้ง, mật ong, honig, miele, мёд, bal, honing, miód, शहद, madu, honung
- vinegar | 醋, 酢, 식초, vinaigre, vinagre, خل, น้ําส้มสายชู, giấm, essig, aceto, уксус, sirke, azijn, ocet, सिरका, cuka,
  vinäger
- soy sauce, soya sauce | 酱油, 醤油, 간장, sauce soja, salsa de soja, molho de soja, صلصة الصويا, ซีอิ๊ว, nước tương,
  sojasoße, salsa di soia, соевый соус, soya sosu, sojasaus, sos sojowy, सोया सॉस, kecap asin, sojasås
- peanut butter | 花生酱, ピーナッツバター, 땅콩버터, beurre de cacahuète, crema de cacahuete, pasta de amendoim, زبدة الفول
  السوداني, เนยถั่ว, bơ đậu phộng, erdnussbutter, burro di arachidi, арахисовая паста, fıstık ezmesi, pindakaas, masło
  orzechowe, पीनट बटर, selai kacang, jordnötssmör
- syrup | 糖浆, シロップ, 시럽, sirop, sirope, xarope, شراب مركز, น้ําเชื่อม, xi-rô, sirup, sciroppo, сироп, şurup, siroop,
  syrop, चाशनी, sirap
- spice, seasoning | 香料, 调料, スパイス, 향신료, épice, especia, tempero, توابل, เครื่องเทศ, gia vị, gewürz, spezia, специя,
  приправа, baharat, specerij, przyprawa, मसाला, bumbu, krydda
- cream | 奶油, クリーム, 크림, crème, nata, creme de leite, قشطة, ครีม, kem tươi, sahne, panna, сливки, krema, room,
  śmietana, मलाई, krim, grädde
- wok | 炒锅, 中華鍋, 웍, wok, مقلاة ووك, กระทะจีน, chảo sâu lòng, вок, vok tava, कड़ाही, wajan
- can opener, tin opener | 开罐器, 缶切り, 깡통따개, ouvre-boîte, abrelatas, abridor de latas, فتاحة علب, ที่เปิดกระป๋อง, đồ
  khui hộp, dosenöffner, apriscatole, консервный нож, konserve açacağı, blikopener, otwieracz do puszek, कैन ओपनर,
  pembuka kaleng, konservöppnare
- bottle opener, opener | 开瓶器, 栓抜き, 병따개, décapsuleur, abrebotellas, abridor de garrafas, فتاحة زجاجات, ที่เปิดขวด, đồ
  khui chai, flaschenöffner, apribottiglie, открывалка, şişe açacağı, flesopener, otwieracz do butelek, बोतल ओपनर,
  pembuka botol, kapsylöppnare
- corkscrew, wine opener | 红酒开瓶器, コルク抜き, 와인 오프너, tire-bouchon, sacacorchos, saca-rolhas, بريمة, ที่เปิดไวน์, đồ khui
  rượu, korkenzieher, cavatappi, штопор, tirbuşon, kurkentrekker, korkociąg, कॉर्कस्क्रू, kotrek, korkskruv
- measuring cup, measuring jug | 量杯, 計量カップ, 계량컵, verre doseur, taza medidora, copo medidor, كوب قياس, ถ้วยตวง, cốc
  đong, messbecher, misurino, мерный стакан, ölçü kabı, maatbeker, miarka kuchenna, मापने का कप, gelas ukur, måttkanna
- salt shaker, salt cellar, shaker | 盐瓶, 塩入れ, 소금통, salière, salero, saleiro, مملحة, ขวดเกลือ, lọ muối, salzstreuer,
  saliera, солонка, tuzluk, zoutvaatje, solniczka, नमकदानी, tempat garam, saltkar
- oven mitt, oven glove, pot holder | 隔热手套, 鍋つかみ, 오븐 장갑, manique, manopla, luva de forno, قفاز فرن, ถุงมือกันร้อน,
  găng tay lò nướng, topflappen, presina, прихватка, fırın eldiveni, ovenwant, rękawica kuchenna, ओवन दस्ताना, cempal,
  grytvante
- aluminum foil, aluminium foil, foil, tin foil | 铝箔, 锡纸, アルミホイル, 은박지, papier aluminium, papel de aluminio, papel
  alumínio, ورق ألمنيوم, ฟอยล์, giấy bạc, alufolie, carta stagnola, фольга, alüminyum folyo, aluminiumfolie, folia
  aluminiowa, फ़ॉइल, kertas aluminium
- plastic wrap, cling film, cling wrap | 保鲜膜, ラップ, 비닐랩, film alimentaire, film transparente, filme plástico, غلاف
  بلاستيكي, ฟิล์มถนอมอาหาร, màng bọc thực phẩm, frischhaltefolie, pellicola, пищевая плёнка, streç film,
  vershoudfolie, folia spożywcza, क्लिंग फ़िल्म, plastik pembungkus, plastfolie
- steamer, steamer basket | 蒸笼, 蒸し器, 찜기, cuit-vapeur, vaporera, panela a vapor, قدر بخار, ซึ้งนึ่ง, xửng hấp,
  dampfgarer, vaporiera, пароварка, buharlı pişirici, stoompan, parowar, स्टीमर, kukusan, ångkokare
- tablecloth | 桌布, テーブルクロス, 식탁보, nappe, mantel, toalha de mesa, مفرش طاولة, ผ้าปูโต๊ะ, khăn trải bàn, tischdecke,
  tovaglia, скатерть, masa örtüsü, tafelkleed, obrus, मेज़पोश, taplak meja, bordsduk
- toothpick | 牙签, つまようじ, 이쑤시개, cure-dent, mondadientes, palito de dente, عود أسنان, ไม้จิ้มฟัน, tăm, zahnstocher,
  stuzzicadenti, зубочистка, kürdan, tandenstoker, wykałaczka, टूथपिक, tusuk gigi, tandpetare
- shovel, spade | 铲子, 铁锹, シャベル, 삽, pelle, pala, pá, مجرفة, พลั่ว, xẻng, schaufel, лопата, kürek, schep, łopata,
  फावड़ा, sekop, spade
- axe, ax, hatchet | 斧头, 斧, 도끼, hache, hacha, machado, فأس, ขวาน, rìu, axt, ascia, топор, balta, bijl, siekiera,
  कुल्हाड़ी, kapak, yxa
- chisel | 凿子, 鑿, 끌, burin, cincel, formão, إزميل, สิ่ว, cái đục, meißel, scalpello, стамеска, keski, beitel, dłuto,
  छेनी, pahat, stämjärn
- ladder, stepladder | 梯子, はしご, 사다리, échelle, escalera de mano, escada, سلم, บันได, thang, leiter, scala, стремянка,
  лестница, merdiven, ladder, drabina, सीढ़ी, tangga, stege
- paintbrush, paint brush | 画笔, 油漆刷, 絵筆, 붓, pinceau, pincel, brocha, فرشاة رسم, พู่กัน, cọ vẽ, pinsel, pennello,
  кисть, boya fırçası, kwast, pędzel, पेंट ब्रश, kuas, pensel
- sandpaper | 砂纸, 紙やすり, 사포, papier de verre, lija, lixa, ورق صنفرة, กระดาษทราย, giấy nhám, schleifpapier, carta
  vetrata, наждачная бумага, zımpara, schuurpapier, papier ścierny, रेगमाल, amplas, sandpapper
- mop | 拖把, モップ, 대걸레, serpillière, fregona, trapeador, esfregão, ممسحة, ไม้ถูพื้น, cây lau nhà, wischmopp, mocio,
  швабра, paspas, dweil, mop, पोछा, alat pel, mopp
- watering can | 浇水壶, じょうろ, 물뿌리개, arrosoir, regadera, regador, مرشة, บัวรดน้ํา, bình tưới, gießkanne, annaffiatoio,
  лейка, sulama kabı, gieter, konewka, हज़ारा, gembor, vattenkanna
- hose, hosepipe, garden hose | 软管, ホース, 호스, tuyau, manguera, mangueira, خرطوم, สายยาง, ống nước, schlauch, canna
  dell'acqua, шланг, hortum, tuinslang, wąż ogrodowy, होज़, selang, slang
- lighter | 打火机, ライター, 라이터, briquet, encendedor, mechero, isqueiro, ولاعة, ไฟแช็ก, bật lửa, feuerzeug, accendino,
  зажигалка, çakmak, aansteker, zapalniczka, लाइटर, korek api gas, tändare
- puzzle, jigsaw puzzle, jigsaw | 拼图, パズル, 퍼즐, puzzle, rompecabezas, quebra-cabeça, أحجية, จิ๊กซอว์, tranh ghép, пазл,
  yapboz, puzzel, पज़ल, teka-teki gambar, pussel
- balloon | 气球, 風船, 풍선, ballon de baudruche, globo, balão, بالون, ลูกโป่ง, bóng bay, luftballon, palloncino, воздушный
  шарик, balon, ballon, गुब्बारा, ballong
- robot, toy robot | 机器人, ロボット, 로봇, robot, robô, روبوت, หุ่นยนต์, người máy, roboter, робот, रोबोट
- dinosaur, toy dinosaur, dino | 恐龙, 恐竜, 공룡, dinosaure, dinosaurio, dinossauro, ديناصور, ไดโนเสาร์, khủng long,
  dinosaurier, dinosauro, динозавр, dinozor, dinosaurus, dinozaur, डायनासोर, dinosaurie
- elephant, toy elephant | 大象, ゾウ, 코끼리, éléphant, elefante, فيل, ช้าง, voi, elefant, слон, fil, olifant, słoń, हाथी,
  gajah
- lion, toy lion | 狮子, ライオン, 사자, lion, león, leão, أسد, สิงโต, sư tử, löwe, leone, лев, aslan, leeuw, lew, शेर, singa,
  lejon
- tiger, toy tiger | 老虎, トラ, 호랑이, tigre, نمر, เสือ, hổ, tiger, тигр, kaplan, tijger, tygrys, बाघ, harimau
- giraffe, toy giraffe | 长颈鹿, キリン, 기린, girafe, jirafa, girafa, زرافة, ยีราฟ, hươu cao cổ, giraffe, giraffa, жираф,
  zürafa, giraf, żyrafa, जिराफ़, jerapah, giraff
- monkey, toy monkey | 猴子, サル, 원숭이, singe, mono, macaco, قرد, ลิง, khỉ, affe, scimmia, обезьяна, maymun, aap, małpa,
  बंदर, monyet, apa
- rabbit, bunny, toy rabbit | 兔子, うさぎ, 토끼, lapin, conejo, coelho, أرنب, กระต่าย, thỏ, hase, kaninchen, coniglio,
  кролик, заяц, tavşan, konijn, królik, खरगोश, kelinci, kanin
- horse, pony, toy horse | 马, 馬, 말, cheval, caballo, cavalo, حصان, ม้า, ngựa, pferd, cavallo, лошадь, at, paard, koń,
  घोड़ा, kuda, häst
- cow, toy cow | 奶牛, 牛, 소, vache, vaca, بقرة, วัว, con bò, kuh, mucca, корова, inek, koe, krowa, गाय, sapi, ko
- pig, piglet, toy pig | 猪, ブタ, 돼지, cochon, cerdo, porco, خنزير, หมู, lợn, schwein, maiale, свинья, domuz, varken,
  świnia, सूअर, babi, gris
- sheep, lamb, toy sheep | 绵羊, 羊, 양, mouton, oveja, ovelha, خروف, แกะ, cừu, schaf, pecora, овца, koyun, schaap, owca,
  भेड़, domba, får
- frog, toy frog | 青蛙, カエル, 개구리, grenouille, rana, sapo, ضفدع, กบ, ếch, frosch, лягушка, kurbağa, kikker, żaba, मेंढक,
  katak, groda
- turtle, tortoise, toy turtle | 乌龟, カメ, 거북이, tortue, tortuga, tartaruga, سلحفاة, เต่า, rùa, schildkröte, черепаха,
  kaplumbağa, schildpad, żółw, कछुआ, kura-kura, sköldpadda
- bird, toy bird | 鸟, 鳥, 새, oiseau, pájaro, pássaro, طائر, นก, chim, vogel, uccello, птица, kuş, ptak, चिड़िया,
  burung, fågel
- truck, lorry, toy truck | 卡车, トラック, 트럭, camion, camión, caminhão, شاحنة, รถบรรทุก, xe tải, lastwagen, грузовик,
  kamyon, vrachtwagen, ciężarówka, ट्रक, truk, lastbil
- train, toy train, locomotive | 火车, 電車, 기차, train, tren, trem, قطار, รถไฟ, tàu hỏa, zug, treno, поезд, trein, pociąg,
  रेलगाड़ी, kereta api, tåg
- airplane, aeroplane, plane, toy plane | 飞机, 飛行機, 비행기, avion, avión, avião, طائرة, เครื่องบิน, máy bay, flugzeug,
  aereo, самолёт, uçak, vliegtuig, samolot, हवाई जहाज़, pesawat, flygplan
- boat, ship, toy boat | 船, ボート, 보트, bateau, barco, قارب, เรือ, thuyền, boot, schiff, barca, лодка, кораблик, tekne,
  łódka, नाव, perahu, båt
- bus, toy bus | 公交车, バス, 버스, bus, autobús, ônibus, حافلة, รถบัส, xe buýt, autobus, автобус, otobüs, बस, buss
- helicopter, toy helicopter | 直升机, ヘリコプター, 헬리콥터, hélicoptère, helicóptero, مروحية, เฮลิคอปเตอร์, trực thăng,
  hubschrauber, elicottero, вертолёт, helikopter, हेलीकॉप्टर
- tractor, toy tractor | 拖拉机, トラクター, 트랙터, tracteur, tractor, trator, جرار, รถแทรกเตอร์, máy kéo, traktor, trattore,
  трактор, traktör, ट्रैक्टर
- dress, gown, frock | 连衣裙, ワンピース, 원피스, robe, vestido, فستان, ชุดเดรส, váy liền, kleid, vestito, платье, elbise, jurk,
  sukienka, ड्रेस, gaun, klänning
- skirt | 裙子, スカート, 치마, jupe, falda, saia, تنورة, กระโปรง, chân váy, rock, gonna, юбка, etek, rok, spódnica, स्कर्ट,
  kjol
- shorts | 短裤, 半ズボン, 반바지, short, pantalón corto, bermuda, شورت, กางเกงขาสั้น, quần đùi, kurze hose, pantaloncini,
  шорты, şort, korte broek, szorty, निकर, celana pendek, shorts
- jeans, denims | 牛仔裤, ジーンズ, 청바지, jean, vaqueros, calça jeans, جينز, กางเกงยีนส์, quần jean, jeans, джинсы, kot
  pantolon, spijkerbroek, dżinsy, जींस, celana jin
- scarf, muffler | 围巾, マフラー, 목도리, écharpe, bufanda, cachecol, وشاح, ผ้าพันคอ, khăn quàng, schal, sciarpa, шарф, atkı,
  sjaal, szalik, स्कार्फ़, syal, halsduk
- necktie, tie | 领带, ネクタイ, 넥타이, cravate, corbata, gravata, ربطة عنق, เนคไท, cà vạt, krawatte, cravatta, галстук,
  kravat, stropdas, krawat, टाई, dasi, slips
- boot | 靴子, ブーツ, 부츠, botte, bota, جزمة, รองเท้าบูท, ủng, stiefel, stivale, сапог, çizme, laars, kozak, बूट, sepatu
  bot, stövel
- slipper | 拖鞋, スリッパ, 슬리퍼, pantoufle, chausson, pantufla, chinelo, شبشب, รองเท้าแตะ, dép, hausschuh, pantofola, тапок,
  terlik, pantoffel, kapeć, चप्पल, sandal rumah, toffel
- apron, pinafore | 围裙, エプロン, 앞치마, tablier, delantal, avental, مريلة, ผ้ากันเปื้อน, tạp dề, schürze, grembiule,
  фартук, önlük, schort, fartuch, एप्रन, celemek, förkläde
- underwear, underpants, briefs | 内衣, 内裤, 下着, 속옷, sous-vêtement, ropa interior, roupa íntima, ملابس داخلية, ชุดชั้นใน,
  đồ lót, unterwäsche, mutande, нижнее бельё, iç çamaşırı, ondergoed, bielizna, अंडरवियर, pakaian dalam, underkläder
- coffee table | 茶几, ローテーブル, 커피 테이블, table basse, mesa de centro, طاولة قهوة, โต๊ะกาแฟ, bàn trà, couchtisch, tavolino,
  журнальный столик, sehpa, salontafel, stolik kawowy, कॉफ़ी टेबल, meja kopi, soffbord
- mattress | 床垫, マットレス, 매트리스, matelas, colchón, colchão, مرتبة, ที่นอน, nệm, matratze, materasso, матрас, şilte,
  matras, materac, गद्दा, kasur, madrass
- crib, cot, cradle | 婴儿床, ベビーベッド, 아기 침대, lit de bébé, cuna, berço, سرير أطفال, เตียงเด็ก, cũi, kinderbett, culla,
  детская кроватка, beşik, wieg, łóżeczko, पालना, ranjang bayi, spjälsäng
- ottoman, footstool, pouf | 脚凳, オットマン, 오토만, pouf, puf, pufe, مسند قدم, ที่วางเท้า, ghế đôn, fußhocker, poggiapiedi,
  пуф, poef, podnóżek, ओटोमन, bangku kaki, fotpall
- sideboard, buffet, credenza | 餐边柜, サイドボード, 사이드보드, buffet, aparador, بوفيه, ตู้ไซด์บอร์ด, tủ búp phê, anrichte,
  credenza, буфет, büfe, dressoir, kredens, साइडबोर्ड, bufet, skänk
- shower, shower head | 淋浴, 花洒, シャワー, 샤워기, douche, ducha, chuveiro, دش, ฝักบัว, vòi sen, dusche, doccia, душ, duş,
  prysznic, शावर, pancuran, dusch
- radiator, heater | 暖气片, 取暖器, ヒーター, 히터, radiateur, radiador, aquecedor, مدفأة, เครื่องทําความร้อน, máy sưởi,
  heizkörper, termosifone, радиатор, обогреватель, kalorifer, radiator, grzejnik, हीटर, pemanas, värmeelement
- blinds, window blind, roller blind | 百叶窗, ブラインド, 블라인드, store, persiana, ستارة معدنية, มู่ลี่, rèm sáo, jalousie,
  veneziana, жалюзи, jaluzi, jaloezie, żaluzja, ब्लाइंड्स, kerai, persienn
- stairs, staircase, stairway | 楼梯, 階段, 계단, escalier, escalera, escadaria, سلالم, ขั้นบันได, cầu thang, treppe, scale,
  лестница, merdiven, trap, schody, सीढ़ियाँ, tangga, trappa
- range hood, cooker hood, extractor hood | 抽油烟机, レンジフード, 레인지 후드, hotte, campana extractora, coifa, شفاط,
  เครื่องดูดควัน, máy hút mùi, dunstabzugshaube, cappa, вытяжка, davlumbaz, afzuigkap, okap, चिमनी, penyedot asap,
  köksfläkt
- air conditioner, aircon | 空调, エアコン, 에어컨, climatiseur, aire acondicionado, ar-condicionado, مكيف, เครื่องปรับอากาศ,
  máy lạnh, klimaanlage, condizionatore, кондиционер, klima, airco, klimatyzator, एसी, pendingin ruangan,
  luftkonditionering
- hair dryer, hairdryer, blow dryer | 吹风机, ドライヤー, 헤어드라이어, sèche-cheveux, secador de pelo, secador de cabelo, مجفف شعر,
  ไดร์เป่าผม, máy sấy tóc, föhn, asciugacapelli, фен, saç kurutma makinesi, suszarka do włosów, हेयर ड्रायर, pengering
  rambut, hårtork
- mixer, stand mixer, hand mixer | 电动打蛋器, ハンドミキサー, 반죽기, batteur, batidora, batedeira, خفاقة كهربائية, เครื่องผสมอาหาร,
  máy đánh trứng, rührgerät, sbattitore, миксер, mikser, mixer, मिक्सर, elvisp
- air fryer, airfryer | 空气炸锅, ノンフライヤー, 에어프라이어, friteuse à air, freidora de aire, fritadeira elétrica, قلاية هوائية,
  หม้อทอดไร้น้ํามัน, nồi chiên không dầu, heißluftfritteuse, friggitrice ad aria, аэрогриль, hava fritözü, airfryer,
  frytkownica beztłuszczowa, एयर फ्रायर, penggoreng udara, varmluftsfritös
- printer | 打印机, プリンター, 프린터, imprimante, impresora, impressora, طابعة, เครื่องพิมพ์, máy in, drucker, stampante,
  принтер, yazıcı, printer, drukarka, प्रिंटर, pencetak, skrivare
- speaker, loudspeaker | 音箱, スピーカー, 스피커, enceinte, altavoz, caixa de som, مكبر صوت, ลําโพง, loa, lautsprecher,
  altoparlante, колонка, hoparlör, luidspreker, głośnik, स्पीकर, pengeras suara, högtalare
verb:
- open, pull open, slide open, open up, pull out, slide out | 打开, 拉开, 开, 開けて, 開けてください, 開いて, 열어, 열어줘, 여세요, 열고, ouvre,
  ouvrez, ouvrir, abre, abra, abrir, افتح, افتحي, เปิด, เปิดออก, mở, mở ra, öffne, öffnen, aufmachen, apri, apra,
  aprite, открой, откройте, выдвини, aç, açın, açar mısın, open, openen, openmaken, otwórz, otworzyć, खोलो, खोलें,
  खोलिए, खोल, buka, bukalah, bukakan, öppna, dra ut, відкрий, відчини, otevři, odemkni, άνοιξε, ξεκλείδωσε, פתח, תפתח,
  פתחי, باز کن, avaa, nyisd ki, deschide, descuie, খোলো, খুলুন, খুলে দাও, auf
- close, shut, push shut, push closed | 关上, 关闭, 合上, 关, 閉めて, 閉めてください, 閉じて, 닫아, 닫아줘, 닫으세요, 닫고, ferme, fermez, referme,
  fermer, cierra, cierre, cerrar, fecha, feche, fechar, أغلق, اغلق, أغلقي, اقفل, ปิด, ปิดให้สนิท, đóng, đóng lại,
  khép, schließe, schließ, schließen, zumachen, chiudi, chiuda, chiudete, закрой, закройте, задвинь, kapat, kapatın,
  kapa, sluit, sluiten, dichtdoen, zamknij, zamknąć, बंद करो, बंद करें, बंद कीजिए, tutup, tutuplah, tutupkan, stäng,
  skjut igen, закрий, зачини, zavři, zamkni, κλείσε, κλείδωσε, סגור, תסגור, סגרי, ببند, ببندید, sulje, lukitse, csukd
  be, zárd be, închide, încuie, বন্ধ করো, বন্ধ করুন, zu, dicht, richiudi
- turn on, switch on, power on, start, activate, light, ignite, fire up, power up, get going | 打开, 开启, 启动, 点燃, つけて,
  つけてください, 点けて, オンにして, 켜, 켜줘, 켜세요, 켜고, allume, allumez, allumer, enciende, encienda, prende, encender, liga, ligue,
  acenda, ligar, شغل, شغلي, أشعل, เปิด, เปิดเครื่อง, จุดไฟ, bật, bật lên, khởi động, schalte ein, einschalten,
  anschalten, anmachen, accendi, accenda, accendete, включи, включите, зажги, aç, açın, çalıştır, yak, zet aan,
  aanzetten, inschakelen, włącz, włączyć, zapal, चालू करो, चालू करें, चालू कीजिए, जलाओ, nyalakan, hidupkan, aktifkan,
  sätt på, slå på, tänd, starta, увімкни, ввімкни, запали, zapni, rozsviť, spusť, άναψε, ενεργοποίησε, הדלק, תדליק,
  הפעל, روشن کن, فعال کن, käynnistä, sytytä, laita päälle, kapcsold be, kapcsold fel, indítsd el, pornește, aprinde,
  চালু করো, জ্বালাও, ein, an, aan
- turn off, switch off, power off, shut off, deactivate, extinguish, put out, power down | 关掉, 关闭, 熄灭, 关, 消して,
  消してください, オフにして, 꺼, 꺼줘, 끄세요, 끄고, éteins, éteignez, éteindre, apaga, apague, apagar, desliga, desligue, desligar,
  أطفئ, اطفئ, أطفئي, ปิด, ปิดเครื่อง, ดับ, tắt, tắt đi, schalte aus, ausschalten, abschalten, ausmachen, spegni,
  spenga, spegnete, выключи, выключите, погаси, kapat, kapatın, söndür, zet uit, uitzetten, uitschakelen, wyłącz,
  wyłączyć, zgaś, बंद करो, बंद करें, बंद कीजिए, बुझाओ, matikan, padamkan, stäng av, slå av, släck, вимкни, vypni,
  zhasni, σβήσε, απενεργοποίησε, כבה, תכבה, خاموش کن, غیرفعال کن, sammuta, laita pois päältä, kapcsold ki, kapcsold
  le, oltsd el, stinge, dezactivează, নেভাও, নিভিয়ে দাও, অফ করো, aus, uit
- push, slide, shove, nudge, scoot | 推, 推动, 推到, 押して, 押してください, 滑らせて, 밀어, 밀어줘, 미세요, pousse, poussez, fais glisser,
  empuja, empuje, desliza, empurra, empurre, deslize, ادفع, ادفعي, ดัน, ผลัก, เลื่อน, đẩy, trượt, schiebe, schieb,
  schieben, spingi, spinga, fai scivolare, толкни, подвинь, подвиньте, сдвинь, it, itin, ittir, kaydır, duw, duwen,
  schuif, popchnij, pchnij, przesuń, przesunąć, धकेलो, धकेलें, धकेलिए, खिसकाओ, dorong, doronglah, geser, skjut,
  knuffa, putta, штовхни, посунь, підштовхни, zatlač, posuň, postrč, σπρώξε, דחוף, תדחוף, هل بده, سر بده, työnnä,
  liu'uta, told, csúsztasd, împinge, glisează, ঠেলো, ধাক্কা দাও
- pull, drag, tug, tow | 拉, 拖, 引いて, 引っ張って, 당겨, 끌어, tire, tirez, jala, arrastra, puxe, puxa, اسحب, ดึง, ลาก, kéo,
  ziehe, zieh, tira, trascina, потяни, тяни, çek, sürükle, trek, sleep, pociągnij, ciągnij, खींचो, खींचें, tarik,
  seret, dra, потягни, тягни, zatáhni, táhni, přitáhni, τράβηξε, τράβα, משוך, תמשוך, גרור, بکش, vedä, raahaa, húzd,
  húzd meg, trage, টানো, টানুন
- press, hit, tap, push down | 按, 按下, 押して, 押し下げて, 눌러, 누르세요, appuie, appuyez, presiona, pulsa, pressione, aperte, اضغط,
  กด, nhấn, ấn, drücke, drück, premi, нажми, нажмите, bas, bastır, druk, naciśnij, wciśnij, दबाओ, दबाएं, tekan,
  pencet, tryck, натисни, притисни, stiskni, zmáčkni, πάτησε, πάτα, πίεσε, לחץ, תלחץ, فشار بده, paina, napauta, nyomd
  meg, nyomd le, apasă, চাপো, টেপো, চাপ দাও
- remove, take out, take off, take away, pull out, unload, clear away | 拿出, 取出, 拿走, 移除, 取り出して, 取り出してください, 取り除いて, どけて,
  꺼내, 꺼내줘, 꺼내세요, 치워, enlève, enlevez, retire, retirez, sors, saca, saque, quita, retira, remova, remove, أخرج, أخرجي,
  أزل, เอาออก, นําออก, หยิบออก, lấy ra, bỏ ra, gỡ, entferne, entfernen, herausnehmen, nimm heraus, togli, tolga,
  rimuovi, tira fuori, убери, уберите, вынь, достань, çıkar, çıkarın, çıkart, verwijder, verwijderen, haal uit, haal
  weg, wyjmij, wyjąć, usuń, zdejmij, निकालो, निकालें, हटाओ, हटाइए, keluarkan, singkirkan, lepaskan, ta bort, ta ut,
  avlägsna, вийми, зніми, прибери, vyndej, sundej, odstraň, βγάλε, αφαίρεσε, הוצא, תוציא, הסר, دربیاور, خارج کن, بیرون
  بیاور, poista, ota pois, vedd ki, vedd le, távolítsd el, scoate, îndepărtează, বের করো, সরিয়ে ফেলো
- stack, pile | 叠放, 堆叠, 重ねて, 積んで, 쌓아, 포개, empile, empilez, apila, apile, empilhe, empilha, كدس, ซ้อน, xếp chồng, chồng
  lên, staple, stapeln, impila, сложи стопкой, istifle, üst üste koy, stapel, ułóż w stos, ढेर लगाओ, tumpuk, stapla,
  склади стосом, склади в стопку, naskládej, navrš, στοίβαξε, תערום, روی هم بچین, روی هم بگذار, pinoa, kasaa, rakd
  egymásra, halmozd, stivuiește, স্তূপ করো, গাদা করো
- pour, tip, empty | 倒, 倒入, 注いで, 부어, 따라줘, verse, versez, vierte, vacía, despeje, derrame, اسكب, صب, เท, ริน, đổ, rót,
  gieße, schütte, versa, svuota, налей, вылей, dök, boşalt, giet, schenk, wlej, wylej, उड़ेलो, उंडेलो, tuang,
  tuangkan, häll, töm, налий, вилий, висип, nalij, vylij, vysyp, χύσε, άδειασε, מזוג, שפוך, רוקן, بریز, خالی کن,
  kaada, tyhjennä, öntsd, ürítsd ki, toarnă, golește, ঢালো, খালি করো
- fill | 装满, 填满, 満たして, 채워, remplis, remplissez, llena, llene, encha, enche, املأ, เติม, đổ đầy, làm đầy, fülle, füll,
  riempi, наполни, doldur, vul, napełnij, भरो, भरें, isi, penuhi, fyll, наповни, заповни, naplň, γέμισε, תמלא, מלאי,
  پر کن, täytä, töltsd meg, töltsd tele, umple, ভরো, ভর্তি করো
- wipe, clean, dust, scrub | 擦, 清洁, 拭いて, 掃除して, 닦아, 청소해, essuie, nettoie, limpia, limpie, limpe, limpa, امسح, نظف,
  เช็ด, ทําความสะอาด, lau, chùi, wische, putze, pulisci, strofina, протри, вытри, sil, temizle, veeg af, maak schoon,
  wytrzyj, wyczyść, पोंछो, साफ करो, lap, bersihkan, torka av, rengör, витри, почисти, utři, otři, vyčisti, σκούπισε,
  καθάρισε, נגב, נקה, پاک کن, تمیز کن, pyyhi, puhdista, töröld le, tisztítsd meg, șterge, curăță, মোছো, পরিষ্কার করো
- wash, rinse | 洗, 冲洗, 洗って, すすいで, 씻어, 헹궈, lave, rince, lava, enjuaga, enxágue, اغسل, اشطف, ล้าง, ซัก, rửa, giặt,
  wasche, spüle, sciacqua, помой, вымой, yıka, durula, was af, spoel, umyj, opłucz, धोओ, धोएं, cuci, bilas, tvätta,
  diska, помий, вимий, сполосни, opláchni, vyper, πλύνε, ξέπλυνε, שטוף, רחץ, بشوی, بشور, آب بکش, pese, huuhtele, mosd
  meg, mosd el, öblítsd le, spală, clătește, ধোও, ধুয়ে ফেলো
- dry | 擦干, 晾干, 乾かして, 말려, sèche, séchez, seca, seque, جفف, ทําให้แห้ง, ตาก, làm khô, sấy, trockne, asciuga, высуши,
  kurut, kurula, droog, wysusz, सुखाओ, keringkan, torka, висуши, просуши, usuš, osuš, στέγνωσε, ייבש, תייבש, خشک کن,
  kuivaa, szárítsd meg, usucă, শুকাও, শুকিয়ে নাও
- sweep | 扫, 打扫, 掃いて, 쓸어, balaie, balayez, barre, barra o chão, varra, varre, اكنس, กวาด, quét, fege, kehre, spazza,
  подмети, süpür, veeg, zamieć, झाड़ू लगाओ, sapu, sopa upp, підмети, змети, zameť, σάρωσε, טאטא, תטאטא, جارو کن,
  lakaise, söpörd fel, söpörd össze, mătură, ঝাড়ু দাও, ঝাঁট দাও
- fold | 折叠, 折, 畳んで, たたんで, 접어, 개어, plie, pliez, dobla, pliega, dobre, dobra, اطو, พับ, gấp, falte, piega, сложи,
  сверни, katla, vouw, złóż, मोड़ो, तह करो, lipat, vik, згорни, зігни, slož, přelož, δίπλωσε, קפל, תקפל, تا کن, taita,
  viikkaa, hajtsd össze, hajtogasd össze, împăturește, pliază, ভাঁজ করো
- unfold, spread | 展开, 摊开, 広げて, 펼쳐, 펴, déplie, étale, desdobla, extiende, desdobre, estenda, افرد, คลี่, กาง, trải,
  entfalte, breite aus, dispiega, stendi, разверни, расстели, yay, vouw open, spreid, rozłóż, फैलाओ, bentangkan, vik
  upp, bred ut, розгорни, розстели, rozlož, rozprostři, ξεδίπλωσε, άπλωσε, פרוש, תפרוש, پهن کن, levitä, taita auki,
  hajtsd szét, terítsd ki, despăturește, întinde, ভাঁজ খোলো, বিছাও
- hang, hang up | 挂, 挂起, 掛けて, 吊るして, 걸어, 매달아, accroche, suspends, cuelga, cuelgue, pendure, pendura, علق, แขวน, treo,
  hänge, häng, appendi, повесь, asın, hang, powieś, टांगो, लटकाओ, gantung, gantungkan, повісь, підвісь, pověs, zavěs,
  κρέμασε, תלה, תתלה, آویزان کن, ripusta, akaszd, akaszd fel, agață, atârnă, ঝোলাও, টাঙাও
- throw, toss, hurl | 扔, 抛, 投げて, 던져, lance, lancez, lanza, arroja, jogue, atire, ارم, اقذف, โยน, ขว้าง, ném, quăng,
  wirf, werfen, lancia, брось, кинь, fırlat, gooi, werp, rzuć, फेंको, फेंकें, lempar, lemparkan, kasta, жбурни, hoď,
  πέτα, ρίξε, זרוק, תזרוק, پرت کن, پرتاب کن, heitä, viskaa, dobd, hajítsd, aruncă, ছোড়ো, ছুড়ে দাও
- throw away, discard, dispose of | 扔掉, 丢掉, 捨てて, 버려, jette, jetez, desecha, tira a la basura, jogue fora, descarte,
  تخلص من, ทิ้ง, vứt, vứt bỏ, wirf weg, entsorge, butta, getta, выбрось, выкинь, çöpe at, gooi weg, weggooien, wyrzuć,
  फेंक दो, buang, släng, kasta bort, викинь, vyhoď, zahoď, πέταξε, ξεφορτώσου, השלך, זרוק לפח, دور بینداز, دور بریز,
  heitä pois, hävitä, dobd ki, aruncă la gunoi, ফেলে দাও
- give, hand, pass, hand over | 递, 递给, 渡して, 건네, 건네줘, donne, passe, dame, entrega, pásame, dê, entregue, أعط, ناولني,
  ส่ง, ยื่น, đưa, trao, gib, reiche, dammi, passami, дай, передай, ver, uzat, geef, daj, podaj, दे दो, पकड़ाओ,
  berikan, serahkan, ge, räck, подай, podej, předej, δώσε, תן, תני, הגש, بده, تحویل بده, anna, ojenna, add ide, add
  oda, add át, dă, dă-mi, înmânează, দাও, দিন
- show, point at | 展示, 指向, 見せて, 指して, 보여줘, 가리켜, montre, montrez, muestra, señala, mostre, aponte, أرني, أشر, แสดง, ชี้,
  cho xem, chỉ vào, zeige, zeig, mostra, indica, покажи, укажи, göster, toon, wijs, pokaż, wskaż, दिखाओ, tunjukkan,
  perlihatkan, visa, peka, вкажи, ukaž, δείξε, הראה, תראה לי, הצבע על, نشان بده, اشاره کن, näytä, osoita, mutasd,
  mutass rá, arată, indică, দেখাও, দেখান
- look at, inspect, check, examine, watch | 看, 检查, 見て, 確認して, 봐, 확인해, regarde, vérifie, mira, revisa, olhe, verifique,
  انظر, افحص, ดู, ตรวจสอบ, nhìn, kiểm tra, schau, prüfe, guarda, controlla, посмотри, проверь, bak, incele, kijk,
  controleer, spójrz, sprawdź, देखो, जांचो, lihat, periksa, titta, kontrollera, подивись, оглянь, перевір, podívej se,
  zkontroluj, prohlédni, κοίτα, κοίταξε, έλεγξε, הסתכל, בדוק, نگاه کن, بررسی کن, katso, tarkista, nézd meg,
  ellenőrizd, uită-te, privește, verifică, দেখো, পরীক্ষা করো
- find, look for, search | 找, 寻找, 探して, 見つけて, 찾아, trouve, cherche, busca, encuentra, encontre, procure, ابحث, หา,
  ค้นหา, tìm, finde, suche, trova, найди, поищи, bul, vind, zoek, znajdź, poszukaj, ढूंढो, खोजो, cari, temukan, hitta,
  leta, знайди, пошукай, najdi, hledej, βρες, ψάξε, מצא, חפש, پیدا کن, جستجو کن, etsi, keresd meg, találd meg,
  găsește, caută, খোঁজো, খুঁজে বের করো
- count | 数一数, 清点, 数えて, 세어, compte, comptez, cuenta, conte, احسب, นับ, đếm, zähle, conta, посчитай, say, tel, policz,
  गिनो, hitung, räkna, порахуй, полічи, spočítej, μέτρα, καταμέτρησε, ספור, תספור, بشمار, laske montako, laske
  lukumäärä, számold meg, numără, গোনো, গণনা করো
- weigh, measure | 称重, 测量, 量って, 測って, 무게를 재, 측정해, pèse, mesure, pesa, mide, pese, meça, زن, قس, ชั่ง, วัด, cân, đo,
  wiege, miss, misura, взвесь, измерь, tart, ölç, weeg, meet, zważ, zmierz, तौलो, मापो, timbang, ukur, väg, mät, зваж,
  виміряй, zvaž, změř, ζύγισε, שקול, מדוד, وزن کن, اندازه بگیر, punnitse, mittaa, mérd meg, mérd le, cântărește,
  măsoară, ওজন করো, মাপো
- photograph | 拍照, 拍摄, 撮って, 撮影して, 사진 찍어, 촬영해, photographie, fotografía, fotografe, التقط صورة, ถ่ายรูป, chụp, chụp
  ảnh, fotografiere, fotografa, сфотографируй, fotoğrafını çek, fotografeer, sfotografuj, फोटो लो, potret,
  fotografera, сфотографуй, vyfoť, vyfotografuj, φωτογράφισε, צלם, תצלם, عکس بگیر, valokuvaa, ota kuva, fényképezd le,
  fotózd le, fotografiază, ছবি তোলো
- touch | 摸, 碰, 触って, 触れて, 만져, touche, touchez, toca, toque, المس, แตะ, สัมผัส, chạm, sờ, berühre, tocca, коснись,
  потрогай, dokun, raak aan, dotknij, छुओ, sentuh, rör vid, торкнись, доторкнись, dotkni se, sáhni, άγγιξε, גע, תיגע,
  لمس کن, دست بزن, kosketa, koske, érintsd meg, atinge, ছোঁও, স্পর্শ করো
- hold, keep hold of | 拿着, 握住, 持っていて, 握って, 들고 있어, 잡고 있어, tiens, tenez, sostén, sujeta, segure, segura, أمسك, ถือ, giữ,
  halte, festhalten, tieni, reggi, держи, подержи, tut, houd vast, vasthouden, trzymaj, przytrzymaj, पकड़ो, थामो,
  pegang, håll, тримай, потримай, drž, podrž, κράτα, κράτησε, החזק, תחזיק, نگه دار, pidä, pitele, tartsd, ține, ধরো,
  ধরে রাখো
- shake | 摇, 摇晃, 振って, 흔들어, secoue, agite, agita, sacude, sacuda, هز, เขย่า, lắc, schüttle, scuoti, встряхни, потряси,
  salla, çalkala, schud, potrząśnij, हिलाओ, kocok, goyangkan, skaka, струси, zatřes, protřep, κούνησε, ανακίνησε,
  תנער, שקשק, تکان بده, ravista, rázd meg, rázd fel, agită, scutură, ঝাঁকাও
- stir, mix | 搅拌, 混合, 混ぜて, かき混ぜて, 저어, 섞어, remue, mélange, revuelve, mezcla, mexa, misture, اخلط, กวน, ผสม, khuấy,
  trộn, rühre, mische, mescola, размешай, перемешай, karıştır, roer, meng, zamieszaj, wymieszaj, मिलाओ, घोलो, aduk,
  campur, rör om, blanda, помішай, перемішай, змішай, zamíchej, smíchej, ανακάτεψε, ערבב, בחש, هم بزن, مخلوط کن,
  sekoita, hämmennä, keverd meg, keverd össze, amestecă, নাড়ো, মেশাও
- turn, rotate, twist, spin | 转动, 旋转, 回して, 回転させて, 돌려, 회전시켜, tourne, pivote, gira, gire, rode, أدر, หมุน, บิด, xoay,
  quay, drehe, dreh, ruota, поверни, покрути, döndür, çevir, draai, obróć, przekręć, घुमाओ, putar, vrid, rotera,
  оберни, otoč, pootoč, γύρισε, στρίψε, περίστρεψε, סובב, תסובב, بچرخان, بچرخون, käännä, kierrä, pyöritä, forgasd,
  fordítsd el, tekerd, rotește, răsucește, ঘোরাও
- flip, turn over, turn upside down, invert | 翻转, 翻过来, 裏返して, ひっくり返して, 뒤집어, retourne, retournez, voltea, dale la
  vuelta, vire, inverta, اقلب, พลิก, คว่ํา, lật, úp, wende, umdrehen, capovolgi, переверни, ters çevir, draai om, keer
  om, odwróć, पलटो, उलटो, balikkan, vänd, převrať, obrať, αναποδογύρισε, הפוך, תהפוך, وارونه کن, برعکس کن, käännä
  ylösalaisin, käännä ympäri, fordítsd meg, fordítsd fejjel lefelé, întoarce, întoarce pe dos, উল্টাও, উল্টে দাও
- knock over, tip over, topple | 推倒, 打翻, 倒して, 넘어뜨려, 쓰러뜨려, renverse, renversez, vuelca, derriba, derrube, أسقط,
  ทําให้ล้ม, làm đổ, xô ngã, umstoßen, umkippen, rovescia, опрокинь, devir, gooi om, stoot om, przewróć, गिराओ,
  robohkan, gulingkan, välta, vält, перекинь, повали, převrhni, poraz, ανάτρεψε, ρίξε κάτω, הפל, תפיל, واژگون کن,
  kaada kumoon, kumoa, döntsd fel, borítsd fel, răstoarnă, dărâmă, কাত করে ফেলো
- break, smash, crush | 打碎, 砸, 壊して, 割って, 부숴, 깨뜨려, casse, brise, rompe, aplasta, quebre, esmague, اكسر, حطم, ทุบ,
  ทําให้แตก, đập, làm vỡ, zerbrich, zerschlage, rompi, spacca, разбей, сломай, kır, parçala, breek, rozbij, złam,
  तोड़ो, pecahkan, hancurkan, krossa, slå sönder, розбий, зламай, розчави, zlom, rozdrť, σπάσε, σύντριψε, תשבור, נפץ,
  بشکن, له کن, riko, murskaa, törd össze, törd el, sparge, rupe, zdrobește, ভাঙো, ভেঙে ফেলো
- cut, slice, chop | 切, 剪, 切って, 刻んで, 잘라, 썰어, coupe, découpe, corta, corte, pique, اقطع, قطع, ตัด, หั่น, cắt, thái,
  schneide, schneid, taglia, affetta, разрежь, нарежь, kes, doğra, snijd, knip, pokrój, przetnij, काटो, potong, iris,
  skär, klipp, розріж, наріж, відріж, nakrájej, rozřízni, ustřihni, κόψε, τεμάχισε, חתוך, קצוץ, برش بده, خرد کن, قاچ
  کن, leikkaa, viipaloi, pilko, vágd, szeleteld, aprítsd, taie, feliază, toacă, কাটো, কুচি করো
- peel | 削皮, 剥, むいて, 剥いて, 껍질 벗겨, 깎아, épluche, pèle, pela, descasque, قشر, ปอก, gọt, bóc, schäle, sbuccia, очисти от
  кожуры, soy, schil, obierz, छीलो, kupas, skala, обчисть, зніми шкірку, oloupej, oškrábej, ξεφλούδισε, קלף, תקלף,
  پوست بکن, پوست بگیر, kuori, hámozd meg, pucold meg, decojește, cojește, খোসা ছাড়াও
- squeeze | 挤, 捏, 絞って, 짜, 쥐어짜, presse, essore, exprime, estruja, esprema, اعصر, บีบ, คั้น, bóp, vắt, quetsche, spremi,
  strizza, сожми, выжми, sık, knijp, ściśnij, wyciśnij, निचोड़ो, peras, remas, kläm, pressa, стисни, вичави, vymačkej,
  vyždímej, στύψε, ζούληξε, סחט, תסחט, بچلان, بفشار, purista, rutista, facsard ki, szorítsd meg, stoarce, নিংড়াও,
  চিপো
- cover, wrap | 盖住, 包起来, 覆って, 包んで, 덮어, 감싸, couvre, emballe, cubre, envuelve, cubra, embrulhe, غط, غلف, คลุม, ห่อ, đậy,
  bọc, bedecke, wickle, copri, avvolgi, накрой, заверни, ört, sar, bedek, wikkel, przykryj, owiń, ढको, लपेटो, tutupi,
  bungkus, täck, slå in, накрий, загорни, přikryj, zakryj, zabal, σκέπασε, κάλυψε, τύλιξε, כסה, עטוף, بپوشان, بپیچ,
  peitä, kääri, takard le, fedd le, csomagold be, acoperă, învelește, ঢাকো, ঢেকে দাও, মোড়াও
- hide | 藏, 隐藏, 隠して, 숨겨, cache, cachez, esconde, oculta, esconda, أخف, خبئ, ซ่อน, giấu, verstecke, nascondi, спрячь,
  sakla, gizle, verstop, verberg, schowaj, ukryj, छिपाओ, sembunyikan, göm, сховай, заховай, schovej, skryj, κρύψε,
  הסתר, החבא, پنهان کن, قایم کن, piilota, rejtsd el, dugd el, ascunde, লুকাও, লুকিয়ে রাখো
- heat, warm, cook, boil | 加热, 煮, 温めて, 加熱して, 데워, 끓여, chauffe, fais cuire, calienta, hierve, aqueça, cozinhe, سخن,
  اطبخ, อุ่น, ต้ม, hâm nóng, nấu, erhitze, koche, scalda, cuoci, нагрей, разогрей, ısıt, pişir, verwarm, kook,
  podgrzej, ugotuj, गरम करो, पकाओ, panaskan, masak, värm, koka, нагрій, підігрій, звари, ohřej, uvař, ζέστανε,
  μαγείρεψε, βράσε, חמם, בשל, הרתח, گرم کن, بپز, بجوشان, lämmitä, kuumenna, keitä, melegítsd meg, főzd meg, forrald
  fel, încălzește, gătește, fierbe, গরম করো, রান্না করো, ফোটাও
- eat, drink, taste | 吃, 喝, 食べて, 飲んで, 먹어, 마셔, mange, buvez, cómete, bebe, coma, beba, اشرب, تناول, กิน, ดื่ม, ăn,
  uống, iss, trink, mangia, bevi, съешь, выпей, ye, yiyin, eet, drink, zjedz, wypij, खाओ, पियो, makan, minum, ät,
  drick, з'їж, випий, скуштуй, sněz, vypij, ochutnej, φάε, πιες, אכול, שתה, טעם, بخور, بنوش, بچش, syö, juo, maista,
  edd meg, idd meg, kóstold meg, mănâncă, bea, gustă, খাও, পান করো
- buy, order | 买, 订购, 買って, 注文して, 사줘, 주문해, achète, commande, compra, compre, encomende, اشتر, اطلب, ซื้อ, สั่งซื้อ,
  mua, kaufe, bestelle, acquista, купи, закажи, satın al, sipariş et, koop, bestel, kup, zamów, खरीदो, beli, pesan,
  köp, beställ, замов, objednej, αγόρασε, παράγγειλε, קנה, הזמן, بخر, سفارش بده, osta, tilaa, vásárolj, rendelj,
  cumpără, comandă, কেনো, অর্ডার করো
- paint, draw, write | 画, 写, 描いて, 書いて, 塗って, 그려, 칠해, peins, dessine, écris, pinta, dibuja, escribe, pinte, desenhe,
  ارسم, اكتب, วาด, เขียน, vẽ, viết, male, zeichne, schreibe, dipingi, disegna, scrivi, покрась, нарисуй, напиши, boya,
  çiz, yaz, schilder, teken, schrijf, pomaluj, narysuj, napisz, रंगो, लिखो, lukis, tulis, måla, rita, skriv, пофарбуй,
  намалюй, natři, nakresli, napiš, βάψε, ζωγράφισε, γράψε, תצבע, צייר, כתוב, رنگ کن, نقاشی کن, بنویس, maalaa, piirrä,
  kirjoita, fesd, rajzolj, írj, vopsește, desenează, scrie, রং করো, আঁকো, লেখো
- read | 读, 阅读, 読んで, 읽어, lis, lisez, lee, lea, leia, اقرأ, อ่าน, đọc, lies, leggi, прочитай, oku, lees, przeczytaj,
  पढ़ो, baca, läs, читай, přečti, čti, διάβασε, קרא, תקרא, بخوان, بخون, lue, olvasd el, olvasd fel, citește, পড়ো,
  পড়ুন
- repair, fix | 修理, 修, 直して, 修理して, 고쳐, 수리해, répare, réparez, repara, arregla, conserte, repare, أصلح, ซ่อม, sửa,
  repariere, ripara, aggiusta, почини, tamir et, onar, repareer, napraw, ठीक करो, मरम्मत करो, perbaiki, laga,
  reparera, полагодь, відремонтуй, oprav, sprav, επισκεύασε, επιδιόρθωσε, תקן, תתקן, تعمیر کن, درست کن, korjaa,
  javítsd meg, repară, মেরামত করো, ঠিক করো
- plug in, connect, plug | 插上, 连接, 接続して, つないで, 꽂아, 연결해, branche, connecte, enchufa, conecta, conecte, وصل, เสียบ,
  เชื่อมต่อ, cắm, kết nối, einstecken, verbinde, collega, подключи, fişe tak, bağla, sluit aan, aansluiten, podłącz,
  प्लग लगाओ, जोड़ो, colokkan, sambungkan, koppla in, anslut, підключи, під'єднай, zapoj, připoj, σύνδεσε, βάλε στην
  πρίζα, חבר, תחבר, وصل کن, به برق بزن, kytke, liitä, dugd be, csatlakoztasd, conectează, bagă în priză, প্লাগ লাগাও,
  সংযোগ করো
- unplug, disconnect | 拔掉, 断开, 抜いて, 뽑아, débranche, déconnecte, desenchufa, desconecta, desconecte, افصل, ถอดปลั๊ก, rút
  phích, ngắt kết nối, ausstecken, trenne, scollega, stacca, отключи, отсоедини, fişini çek, ontkoppel, odłącz, प्लग
  निकालो, cabut, koppla ur, відключи, від'єднай, odpoj, vypoj, αποσύνδεσε, βγάλε από την πρίζα, נתק, תנתק, از برق بکش,
  جدا کن, irrota, kytke irti, húzd ki a konnektorból, válaszd le, deconectează, scoate din priză, প্লাগ খোলো,
  বিচ্ছিন্ন করো
- screw, tighten | 拧紧, 拧上, 締めて, 조여, visse, serre, atornilla, aprieta, parafuse, enrosque, أحكم ربط, ขัน, ขันให้แน่น,
  vặn chặt, siết, schraube, festziehen, avvita, stringi, закрути, затяни, vidala, sıkıştır, schroef, draai vast,
  przykręć, dokręć, कसो, kencangkan, skruva, dra åt, прикрути, затягни, zašroubuj, utáhni, βίδωσε, σφίξε, הברג, הדק,
  پیچ کن, سفت کن, ruuvaa, kiristä, csavard be, csavarozd be, înșurubează, স্ক্রু লাগাও, টাইট করো
- unscrew, loosen | 拧开, 拧松, 緩めて, 풀어, dévisse, desserre, desenrosca, afloja, desparafuse, afrouxe, فك, คลาย, vặn ra,
  nới lỏng, abschrauben, lockere, svita, allenta, открути, ослабь, gevşet, sök, schroef los, draai los, odkręć,
  poluzuj, ढीला करो, kendurkan, longgarkan, skruva loss, lossa, відкрути, послаб, odšroubuj, povol, ξεβίδωσε,
  χαλάρωσε, הברג החוצה, שחרר, شل کن, پیچ را باز کن, ruuvaa auki, löysää, csavard ki, csavard le, lazítsd meg,
  deșurubează, slăbește, স্ক্রু খোলো, ঢিলা করো
- swap, exchange, replace | 交换, 替换, 交換して, 入れ替えて, 바꿔, 교체해, échange, remplace, intercambia, reemplaza, troque,
  substitua, بدل, استبدل, สลับ, เปลี่ยน, đổi, thay, tausche, ersetze, scambia, sostituisci, поменяй, замени, değiştir,
  verwissel, vervang, zamień, wymień, बदलो, tukar, ganti, byt, ersätt, поміняй, заміни, vyměň, prohoď, nahraď,
  αντάλλαξε, άλλαξε, αντικατάστησε, החלף, תחליף, عوض کن, جایگزین کن, vaihda, korvaa, cseréld ki, cseréld fel, schimbă,
  înlocuiește, বদলাও, অদলবদল করো
- sort, arrange | 分类, 整理, 並べて, 仕分けて, 정리해, 분류해, trie, triez, ordena, clasifica, organize, classifique, رتب, صنف,
  จัดเรียง, คัดแยก, sắp xếp, phân loại, sortiere, ordne, ordina, smista, рассортируй, упорядочи, sırala, düzenle,
  sorteer, rangschik, posortuj, uporządkuj, छांटो, urutkan, susun, sortera, ordna, розсортуй, впорядкуй, roztřiď,
  seřaď, uspořádej, ταξινόμησε, τακτοποίησε, מיין, סדר, مرتب کن, دسته‌بندی کن, lajittele, järjestä, válogasd szét,
  rendezd, sortează, aranjează, সাজাও, বাছাই করো
- roll | 滚, 滚动, 転がして, 굴려, roule, roulez, haz rodar, enrolla, role, enrole, دحرج, กลิ้ง, ม้วน, lăn, cuộn, rolle,
  rotola, arrotola, покати, yuvarla, rol, potocz, zwiń, लुढ़काओ, gulingkan, gulung, rulla, покоти, прокоти, kutálej,
  odkutálej, sroluj, κύλησε, κύλα, תגלגל, גלגלי, بغلتان, قل بده, vieritä, rullaa, gurítsd, görgesd, rostogolește,
  rulează, গড়াও, গড়িয়ে দাও
- lock | 锁上, 鍵をかけて, 잠가, verrouille, bloquea, tranque, اقفل, ล็อก, khóa, verriegle, запри, kilitle, vergrendel,
  zarygluj, kunci, lås
- unlock | 解锁, 鍵を開けて, 잠금해제, déverrouille, desbloquea, destranque, ปลดล็อก, entriegle, sblocca, отопри, ontgrendel,
  odblokuj
- release, let go of | 松开, 離して, 놓아줘, relâche, suelta, solte, أفلت, ปล่อย, thả, loslassen, rilascia, отпусти, puść,
  lepaskan, släpp
carry:
- put, place, set, lay, leave, drop, deposit, position, rest, store, stow, put away, set down, put down, stick, pop,
  insert, load, add, throw, toss, dump, settle, perch | 放, 放置, 摆放, 搁, 置いて, 置いてください, 入れて, 入れてください, 乗せて, 載せて, 놓아, 놓아줘,
  놓으세요, 놔, 넣어, 넣어줘, 넣으세요, 올려줘, mets, mettez, pose, posez, place, placez, pon, ponga, coloca, coloque, mete, põe,
  ponha, bota, ضع, ضعي, حط, أدخل, วาง, ใส่, วางไว้, đặt, để, bỏ, cất, lege, leg, legen, stelle, stell, stellen, metti,
  metta, posiziona, appoggia, положи, положите, поставь, поставьте, помести, koy, koyun, yerleştir, yerleştirin, zet,
  plaats, plaatsen, połóż, postaw, włóż, umieść, położyć, रखो, रखें, रखिए, रख, डालो, डालें, taruh, letakkan, masukkan,
  simpan, lägg, ställ, sätt, placera, поклади, постав, помісти, polož, dej, postav, βάλε, τοποθέτησε, άφησε, שים,
  שימי, הנח, بگذار, بذار, قرار بده, laita, pane, aseta, tedd, rakd, helyezd, pune, așază, plasează, রাখো, রাখুন, রেখে
  দাও
- move, carry, bring, transfer, relocate, shift, deliver, send, transport | 移动, 移, 搬, 挪, 動かして, 移動して, 移して, 運んで,
  移動してください, 옮겨, 옮겨줘, 옮기세요, 가져와, déplace, déplacez, apporte, apportez, mueve, mueva, lleva, lleve, trae, mova, move,
  leva, leve, traga, انقل, انقلي, حرك, احمل, ย้าย, เลื่อนย้าย, นํา, di chuyển, chuyển, mang, đem, bewege, bewegen,
  bring, bringe, bringen, sposta, sposti, porta, trasferisci, перемести, переместите, перенеси, переложи, переставь,
  taşı, taşıyın, götür, getir, verplaats, verplaatsen, breng, przenieś, przenieść, przełóż, przestaw, ले जाओ, ले जाएं,
  लाओ, ले जाइए, pindahkan, bawa, bawakan, flytta, bär, ta med, перемісти, принеси, přesuň, přenes, přines, μετακίνησε,
  μετάφερε, φέρε, העבר, הזז, הבא, ببر, بیاور, منتقل کن, siirrä, vie, tuo, vidd, hozd, mozgasd, mută, adu, transferă,
  সরাও, আনো, নিয়ে যাও
- pick up, pick, take, grab, grasp, lift, get, fetch, raise, collect, retrieve, lift up, seize, hold, pluck, snatch |
  拿, 拿起, 抓起, 捡起, 取, 取って, 取ってください, 持ち上げて, 拾って, つかんで, 집어, 집어서, 집으세요, 들어 올려, 잡아, prends, prenez, ramasse, ramassez,
  saisis, soulève, toma, tome, coge, recoge, agarra, levanta, pega, pegue, apanha, levante, التقط, خذ, خذي, ارفع,
  หยิบ, ยก, หยิบขึ้น, เอา, nhặt, lấy, cầm, nhấc, nimm, nehmen, hebe, greife, hole, prendi, prenda, raccogli, afferra,
  solleva, возьми, возьмите, подними, поднимите, al, alın, alıp, kaldır, pak, pakken, neem, raap, til, weź, wziąć,
  podnieś, chwyć, उठाओ, उठाएं, उठाइए, उठाकर, ambil, ambilkan, angkat, pungut, ta, ta upp, plocka upp, lyft, hämta,
  візьми, підніми, схопи, vezmi, zvedni, uchop, πάρε, σήκωσε, πιάσε, קח, הרם, תרים, بردار, بلند کن, بگیر, ota, nosta,
  poimi, vedd fel, emeld fel, fogd meg, ia, ridică, apucă, তোলো, নাও, তুলে নাও
contact:
- on, onto, on top of, upon, atop, on to | 上, 上面, の上に, 上に, 위에, 위로, sur, sobre, encima de, em cima de, على, บน, ไว้บน,
  trên, lên trên, auf, su, sul, sulla, на, üstüne, üzerine, op, bovenop, na, पर, के ऊपर, di atas, ke atas, på, ovanpå,
  поверх, navrch, πάνω σε, πάνω στο, πάνω στη, על, על גבי, روی, بر روی, päälle, päällä, tetejére, tetején, rá, pe,
  peste, উপর, উপরে, ওপর
- in, into, inside, within, in to | 里, 里面, 进, の中に, 中に, 안에, 속에, dans, à l'intérieur de, en, dentro de, em, في, داخل,
  ใน, ข้างใน, trong, vào, in, hinein, nel, nella, dentro, в, внутрь, içine, içinde, binnenin, w, do środka, में, के
  अंदर, di dalam, ke dalam, i, inuti, у, всередину, do, v, dovnitř, μέσα, μέσα σε, μέσα στο, לתוך, בתוך, در, توی,
  sisään, sisälle, sisällä, bele, belsejébe, benne, în, înăuntru, într-un, ভিতরে, ভেতরে, মধ্যে
relation:
- under, underneath, beneath, below | 下面, 底下, の下に, 下に, 아래에, 밑에, sous, en dessous de, debajo de, bajo, embaixo de, sob,
  تحت, ใต้, ข้างใต้, dưới, bên dưới, unter, unterhalb, sotto, под, altına, altında, onder, pod, के नीचे, di bawah, ke
  bawah, under, nedanför, під, попід, pode, κάτω από, από κάτω, מתחת, תחת, زیر, alle, alla, alapuolelle, alá, alatt,
  sub, dedesubt, নিচে, তলায়
- above, over | 上方, の上方に, 真上に, 위쪽에, 상공에, au-dessus de, por encima de, arriba de, acima de, فوق, เหนือ, phía trên,
  über, oberhalb, sopra, al di sopra di, над, yukarısına, yukarısında, boven, nad, ponad, से ऊपर, di sebelah atas,
  ovanför, över, понад, nade, πάνω από, από πάνω, מעל, بالای, بر فراز, yläpuolelle, yläpuolella, ylle, fölé, fölött,
  felett, deasupra, উপর দিয়ে, ঊর্ধ্বে
- next to, beside, near, by, close to, alongside, adjacent to, nearby | 旁边, 附近, の隣に, の横に, の近くに, 옆에, 근처에, à côté de,
  près de, al lado de, junto a, cerca de, ao lado de, perto de, بجانب, بالقرب من, ข้างๆ, ใกล้, bên cạnh, cạnh, gần,
  neben, nahe, accanto a, vicino a, рядом с, возле, около, yanına, yanında, yanındaki, naast, dichtbij, obok, blisko,
  के पास, के बगल में, di samping, dekat, bredvid, nära, біля, поруч, поряд, vedle, blízko, poblíž, δίπλα, κοντά, πλάι,
  ליד, לצד, קרוב, کنار, نزدیک, پهلوی, viereen, vieressä, lähelle, mellé, mellett, közelébe, lângă, alături, aproape
  de, পাশে, কাছে
- behind, at the back of, in back of | 后面, 背后, の後ろに, の裏に, 뒤에, derrière, detrás de, atrás de, خلف, وراء, ข้างหลัง,
  ด้านหลัง, phía sau, đằng sau, hinter, dietro, за, позади, arkasına, arkasında, achter, za, के पीछे, di belakang,
  bakom, позаду, ззаду, πίσω από, מאחורי, מאחור, پشت, پشت سر, taakse, takana, mögé, mögött, în spatele, înapoia,
  পিছনে, পেছনে
- in front of, to the front of, before | 前面, 前方, の前に, の手前に, 앞에, devant, delante de, frente a, na frente de, em frente
  a, أمام, ข้างหน้า, ด้านหน้า, phía trước, trước, vor, davanti a, di fronte a, перед, önüne, önünde, vóór, przed, के
  सामने, के आगे, di depan, ke depan, framför, попереду, před, přede, μπροστά από, μπροστά σε, לפני, מול, جلوی, مقابل,
  روبروی, eteen, edessä, elé, előtt, în fața, dinaintea, সামনে
- between, in between | 之间, の間に, の間の, 사이에, entre, بين, ระหว่าง, giữa, ở giữa, zwischen, tra, fra, между, arasına,
  arasında, arasındaki, tussen, między, pomiędzy, के बीच, di antara, mellan, між, поміж, mezi, ανάμεσα, μεταξύ, בין,
  بین, میان, väliin, välissä, közé, között, între, printre, মাঝে, মাঝখানে
- away from, far from | 远离, から離して, から遠くに, 멀리, 떨어진, loin de, lejos de, longe de, بعيدا عن, ห่างจาก, ไกลจาก, xa, cách
  xa, weg von, fern von, lontano da, подальше от, вдали от, uzağa, uzakta, weg van, ver van, z dala od, daleko od, से
  दूर, jauh dari, bort från, långt från, подалі від, далеко від, pryč od, dál od, μακριά από, הרחק, רחוק, دور از,
  kauas, kauemmas, poispäin, távol, messze, távolabb, departe de, দূরে
- from, out of, off, off of | 从, から, 에서, 로부터, depuis, hors de, desde, a partir de, de dentro de, من, จาก, ออกจาก, từ,
  khỏi, aus, von, dal, dalla, из, со, içinden, üstünden, uit, vanaf, z, ze, से, में से, dari, från, ur, з, із, від,
  od, από, μέσα από, מן, מתוך, از, از روی, از داخل, päältä, sisältä, pois, közül, tetejéről, belsejéből, din, de pe,
  de la, থেকে, হতে
- outside | 外面, の外に, 밖에, 바깥에, dehors, à l'extérieur de, fuera de, afuera, fora de, خارج, ข้างนอก, นอก, bên ngoài,
  ngoài, außerhalb, draußen, fuori, снаружи, вне, dışına, dışında, buiten, na zewnątrz, poza, के बाहर, di luar,
  utanför, зовні, поза, назовні, mimo, venku, vně, έξω, έξω από, מחוץ, בחוץ, بیرون, ulkopuolelle, ulkopuolella, ulos,
  kívül, kívülre, afară, în afara, বাইরে
- around | 周围, 围绕, の周りに, 주위에, 주변에, autour de, alrededor de, ao redor de, em volta de, حول, รอบ, xung quanh, quanh,
  herum, rund um, intorno a, attorno a, вокруг, etrafına, çevresine, rondom, wokół, dookoła, के चारों ओर, di sekitar,
  sekeliling, runt, omkring, навколо, довкола, kolem, okolo, γύρω, γύρω από, סביב, מסביב, اطراف, دور تا دور,
  ympärille, ympärillä, köré, körül, în jurul, împrejur, চারপাশে, চারদিকে
- against | 靠着, 抵着, に立てかけて, に寄せて, 기대어, contre, contra, encostado em, مستندا إلى, พิง, ชิด, tựa vào, sát, gegen,
  contro, вплотную к, karşı, dayalı, tegen, oparty o, के सहारे, bersandar pada, menempel, mot, впритул до, проти,
  proti, těsně k, κόντρα, κολλητά σε, כנגד, צמוד, چسبیده به, تکیه به, vasten, vastaan, nekitámasztva, ellen, lipit de,
  sprijinit de, ঠেকিয়ে, গা ঘেঁষে
- without, except, instead of | 除了, 而不是, なしで, 以外, の代わりに, 없이, 빼고, 대신, sans, sauf, au lieu de, sin, excepto, en vez de,
  sem, exceto, em vez de, بدون, باستثناء, بدلا من, โดยไม่, ยกเว้น, แทน, ngoại trừ, thay vì, ohne, außer, statt, senza,
  tranne, invece di, без, кроме, вместо, olmadan, hariç, yerine, zonder, behalve, in plaats van, bez, oprócz, zamiast,
  के बिना, को छोड़कर, के बजाय, tanpa, kecuali, alih-alih, utan, utom, istället för, крім, замість, kromě, namísto,
  χωρίς, εκτός από, αντί, בלי, חוץ, במקום, به جز, به جای, ilman, paitsi, sijaan, nélkül, kivéve, helyett, fără, cu
  excepția, în loc de, ছাড়া, বাদে, বদলে
halt:
- stop, halt, freeze, cease, quit | 停, 停止, 停下, 停下来, 住手, 别动, 不要动, 止まって, 止まれ, 止めて, やめて, やめろ, ストップ, 動かないで, 動くな, 멈춰, 멈춰줘,
  멈추세요, 정지, 중지, 그만, 그만해, 스톱, arrête, arrêtez, arrête-toi, stop, stoppe, halte-là, cesse, ne bouge pas, detente,
  deténgase, detén, párate, pare, parar, basta ya, quieto, pare agora, parem, توقف, توقفي, قف, أوقف, لا تتحرك, หยุด,
  หยุดเดี๋ยวนี้, อย่าขยับ, dừng, dừng lại, ngừng, ngưng, đứng yên, stopp, halt, anhalten, aufhören, hör auf, stehen
  bleiben, fermati, fermo, si fermi, fermatevi, smettila, smetti, стоп, стой, стойте, остановись, остановитесь,
  прекрати, замри, dur, durun, durdur, kıpırdama, stoppen, hou op, houd op, sta stil, stój, zatrzymaj się, zatrzymaj,
  przestań, रुको, रुकिए, रुकें, रुक जाओ, रोको, berhenti, hentikan, setop, stanna, stoppa, sluta, stå still, стій,
  стійте, зупинись, зупинися, зупиніться, зупини, припини, перестань, stůj, stůjte, zastav, zastav se, zastavte,
  přestaň, přestaňte, ani hnout, σταμάτα, σταμάτησε, σταματήστε, στοπ, ακίνητος, πάψε, עצור, עצרי, עצרו, תעצור, תעצרי,
  הפסק, תפסיק, תפסיקי, סטופ, ایست, بایست, بایستید, وایسا, وایستا, متوقف شو, متوقف کن, دست نگه دار, seis, pysähdy,
  pysähtykää, pysäytä, lopeta, lopettakaa, állj, állj meg, állj le, álljon meg, megállj, hagyd abba, oprește,
  oprește-te, opriți, opriți-vă, stai, încetează, থামো, থামুন, থাম, থামাও, থেমে যাও, স্টপ, deja de, deje de, dejá de,
  hören sie auf, smetti di, pare de, para de, arrête de, cesse de, хватит, stop met, hold op, slutt, спри, prestani,
  tigil, itigil, நிறுத்து, رکو, atura, prestaň
- wait, pause, hold on, hang on | 等等, 等一下, 稍等, 等待, 暂停, 且慢, 待って, 待て, ちょっと待って, お待ちください, 一時停止, 기다려, 기다리세요, 잠깐, 잠깐만, 잠시만,
  일시 정지, attends, attendez, patiente, pause, un instant, espera, espere, aguarda, pausa, un momento, aguarde, peraí,
  um momento, انتظر, انتظري, لحظة, تمهل, รอ, รอก่อน, เดี๋ยวก่อน, หยุดชั่วคราว, đợi, chờ, khoan, khoan đã, tạm dừng,
  warte, warten, moment, pausiere, aspetta, aspetti, attendi, un attimo, подожди, подождите, погоди, жди, пауза,
  bekle, bekleyin, duraklat, bir dakika, wacht, wacht even, pauze, pauzeer, czekaj, poczekaj, zaczekaj, chwileczkę,
  wstrzymaj, ठहरो, ठहरिए, इंतजार करो, एक मिनट, tunggu, tunggu dulu, sebentar, jeda, vänta, paus, ett ögonblick,
  зачекай, почекай, чекай, зачекайте, стривай, počkej, počkejte, čekej, vydrž, pauza, περίμενε, περιμένετε, στάσου,
  παύση, μισό λεπτό, חכה, חכי, תחכה, המתן, רגע, صبر کن, صبر کنید, مکث کن, یک لحظه, odota, odottakaa, hetkinen, tauko,
  várj, várjál, várjon, szünet, egy pillanat, așteaptă, așteptați, pauză, stai puțin, অপেক্ষা করো, অপেক্ষা করুন,
  দাঁড়াও, দাঁড়ান
- cancel, abort, never mind, forget it | 取消, 中止, 终止, 算了, 作罢, キャンセル, 取り消して, 中断, やっぱりやめて, 忘れて, 취소, 취소해, 중단, 됐어, 관둬, 신경
  쓰지 마, annule, annulez, abandonne, laisse tomber, oublie, cancela, cancele, cancelar, aborta, olvídalo, déjalo estar,
  aborte, esquece, esqueça, deixa pra lá, ألغ, إلغاء, الغي, انس الأمر, لا عليك, ยกเลิก, ช่างมัน, ไม่เอาแล้ว, hủy, huỷ,
  hủy bỏ, thôi bỏ đi, quên đi, abbrechen, abbruch, brich ab, vergiss es, lass es, annulla, interrompi, lascia stare,
  lascia perdere, отмена, отмени, отмените, отставить, забудь, iptal, iptal et, vazgeç, vazgeçtim, boş ver, annuleer,
  annuleren, afbreken, laat maar, vergeet het, anuluj, przerwij, nieważne, zapomnij, रद्द, रद्द करो, रहने दो, भूल जाओ,
  batal, batalkan, lupakan, tidak jadi, avbryt, glöm det, strunta i det, скасуй, скасувати, відміни, відбій, zruš,
  zrušit, přeruš, zapomeň na to, nech to být, ακύρωσε, άκυρο, ακύρωση, ξέχνα το, άσ' το, בטל, תבטל, ביטול, לא משנה,
  שכח מזה, لغو, لغو کن, کنسل, ولش کن, بی‌خیال, peruuta, peru, keskeytä, unohda, anna olla, mégse, mégsem, szakítsd
  meg, felejtsd el, hagyd csak, anulează, renunță, abandonează, las-o baltă, বাতিল, বাতিল করো, বাদ দাও, ভুলে যাও
- enough | 够了, 可以了, 行了, もういい, 十分, そこまで, 충분해, 이제 됐어, 그만하면 됐어, assez, ça suffit, basta, suficiente, chega, já chega,
  كفى, يكفي, خلاص, พอ, พอแล้ว, đủ rồi, thôi, genug, es reicht, das reicht, abbastanza, хватит, достаточно, довольно,
  yeter, yeterli, genoeg, dość, dosyć, wystarczy, बस करो, काफी है, बहुत हुआ, cukup, sudah cukup, det räcker, nog nu,
  досить, годі, вистачить, достатньо, dost, stačí, to stačí, αρκετά, φτάνει, αρκεί, די, מספיק, بس, بسه, بس کن, بس است,
  کافیه, کافی است, riittää, jo riittää, elég, elég volt, elég lesz, destul, ajunge, suficient, যথেষ্ট, ব্যস, আর না
- hold off, postpone, skip, call off | 暂缓, 推迟, 延期, 보류, reporte, pospón, adie, أجل, hoãn, verschieb, rimanda, отложи,
  ertele, odłóż na później, tunda, skjut upp
- back off, back away, stand back, hands off, let go, stand down, end the task | 后退, 放手, 结束任务, 下がって, 물러나, recule,
  reculez, retrocede, apártate, recue, afaste-se, تراجع, ถอย, lùi lại, finger weg, zurücktreten, abbrechen, brich,
  indietreggia, отойди, geri çekil, handen af, cofnij się, पीछे हटो, mundur, backa
negation:
- not, don't, do not, no, doesn't, shouldn't, mustn't, must not, cannot | 不, 不要, 别, 別, 勿, 请勿, 没, 没有, 不能, 不可, 不该, 不应该,
  ない, ないで, ないでください, ません, しないで, するな, いけない, だめ, ダメ, いいえ, 置かないで, 置くな, 入れないで, 入れるな, 乗せないで, 載せないで, 開けないで, 開けるな, 閉めないで,
  閉めるな, 動かさないで, 動かすな, 移動しないで, 取らないで, つけないで, 消さないで, 押さないで, 触らないで, 안, 못, 아니, 아니요, 마, 마라, 마세요, 마십시오, 말아, 말고, 않아, 않다, 안 돼,
  하지 마, 놓지 마, 놓지 마세요, 넣지 마, 두지 마, 올리지 마, 열지 마, 열지 마세요, 닫지 마, 옮기지 마, 움직이지 마, 집지 마, 켜지 마, 끄지 마, 밀지 마, ne, n', pas, non,
  aucun, aucune, no, ni, tampoco, ningún, ninguna, não, nem, nenhum, nenhuma, لا, لم, لن, ليس, ألا, عدم, لا تضع, لا
  تفتح, لا تحرك, ไม่, อย่า, ไม่ได้, ไม่ควร, không, đừng, chớ, chẳng, không nên, nicht, kein, keine, keinen, nein,
  nessun, nessuna, né, не, нет, ни, değil, hayır, yapma, yapmayın, etme, etmeyin, koyma, koymayın, yerleştirme,
  yerleştirmeyin, açma, açmayın, kapatma, kapatmayın, taşıma, taşımayın, götürme, oynatma, alma, almayın, kaldırma,
  itme, itmeyin, dokunma, çıkarma, bırakma, niet, geen, nee, nie, żaden, żadnej, नहीं, मत, न, ना, tidak, jangan,
  janganlah, bukan, tak, nggak, inte, ej, nej, ingen, inget, inga, ні, не можна, не слід, не смій, není, nesmíš,
  nesmí, nedělej, nedávej, nepokládej, neber, nezvedej, neotvírej, neotevírej, nezavírej, nezapínej, nevypínej,
  nepřesouvej, nehýbej, nesahej, μη, μην, δεν, δε, όχι, δεν πρέπει, לא, אין, אל, نه, نباید, نیست, نکن, نکنید, نگذار,
  نذار, نده, نبر, نیاور, نبند, نزن, برندار, نریز, älä, älkää, ei, et, en, eivät, ei saa, se, sem, nehogy, nu, să nu,
  nici, না, নয়, নেই, নি, কোরো না, করবেন না, রেখো না, låt bli, lad være, la være, koymayınız, açmayınız, kapatmayınız,
  çıkarmayın, çıkarmayınız, bırakmayın, bırakmayınız, almayınız, taşımayınız, yakma, yakmayın, yakmayınız, atma,
  atmayın, atmayınız, oynatmayın, oynatmayınız, dokunmayın, dokunmayınız, kaldırmayın, kaldırmayınız, asma, asmayın,
  asmayınız, basma, basmayın, basmayınız, sokma, sokmayın, sokmayınız, itmeyiniz, yerleştirmeyiniz, çekme, çekmeyin,
  çekmeyiniz, götürmeyin, götürmeyiniz, getirme, getirmeyin, getirmeyiniz, söndürme, söndürmeyin, söndürmeyiniz,
  çevirme, çevirmeyin, çevirmeyiniz, verme, vermeyin, vermeyiniz, dökme, dökmeyin, dökmeyiniz, silme, silmeyin,
  silmeyiniz, sürme, sürmeyin, sürmeyiniz, ikke, nemoj, huwag, வேண்டாம், نہیں, usiweke, недей, بلاش, ما تحط
- never | 绝不, 永远不要, 从不, 千万别, 千万不要, 決して, 絶対に, 二度と, 절대, 절대로, 결코, jamais, nunca, jamás, أبدا, أبداً, إطلاقا, مطلقا,
  ไม่เคย, เด็ดขาด, không bao giờ, đừng bao giờ, niemals, nie, keinesfalls, auf keinen fall, mai, никогда, ни в коем
  случае, asla, sakın, hiçbir zaman, nooit, nigdy, कभी नहीं, कभी मत, हरगिज़, jangan pernah, tidak pernah, aldrig,
  ніколи, нізащо, в жодному разі, nikdy, v žádném případě, ποτέ, σε καμία περίπτωση, לעולם לא, אף פעם, בשום אופן,
  هرگز, هیچ‌وقت, هیچ وقت, اصلاً, koskaan, ikinä, milloinkaan, soha, sose, sohasem, semmiképp, niciodată, nicidecum, în
  niciun caz, কখনো না, কখনও না, কখনোই
- avoid, refrain from | 避免, 避开, 切勿, 避けて, 控えて, ないように, 피해, 피하세요, 삼가, 삼가세요, 않도록, évite, évitez, abstiens-toi, evita,
  evite, abstente, abstenha-se, تجنب, امتنع, إياك, หลีกเลี่ยง, งด, tránh, vermeide, vermeiden, unterlasse, eviti,
  astieniti, избегай, избегайте, воздержись, kaçın, kaçının, vermijd, vermijden, unikaj, powstrzymaj się, बचो, बचें,
  परहेज करो, hindari, undvik, låt bli, avstå, уникай, уникайте, утримайся, vyhni se, vyvaruj se, zdrž se, απόφυγε,
  απόφευγε, αποφύγετε, הימנע, תימנע, הימנעי, اجتناب کن, خودداری کن, پرهیز کن, vältä, välttäkää, pidättäydy, kerüld,
  kerülje, tartózkodj, evită, evitați, abține-te, এড়াও, এড়িয়ে চলো, বিরত থাকো
- forbidden, prohibited, not allowed | 禁止, 不许, 不准, 不允许, 严禁, 不得, 禁じる, してはいけない, てはならない, 厳禁, 금지, 금지된, 하면 안 돼, 안 됩니다,
  interdit, interdite, défendu, défense de, prohibido, prohibida, no se permite, proibido, proibida, não é permitido,
  ممنوع, محظور, غير مسموح, يمنع, ห้าม, ไม่อนุญาต, cấm, không được, không được phép, verboten, untersagt, nicht
  erlaubt, vietato, proibito, non è permesso, нельзя, запрещено, запрещается, yasak, yasaktır, izin yok, verboden,
  niet toegestaan, mag niet, zabronione, zakaz, nie wolno, मना, वर्जित, निषिद्ध, dilarang, tidak boleh, förbjudet,
  inte tillåtet, får inte, заборонено, не дозволено, забороняю, zakázáno, zákaz, není dovoleno, απαγορεύεται,
  απαγορευμένο, δεν επιτρέπεται, אסור, אסורה, חל איסור, قدغن, مجاز نیست, kielletty, kiellettyä, ei sallittu, tilos,
  tiltott, nem szabad, interzis, nu e voie, nu ai voie, নিষেধ, নিষিদ্ধ, বারণ
- no need, needn't | 不用, 不必, 无需, 不需要, 没必要, 必要ない, 不要です, なくていい, いらない, 필요 없어, 필요 없다, 안 해도 돼, pas besoin, inutile, pas la
  peine, no hace falta, no es necesario, não precisa, não é necessário, لا داعي, لا حاجة, ไม่ต้อง, ไม่จําเป็น, không
  cần, khỏi cần, nicht nötig, unnötig, brauchst nicht, non serve, non c'è bisogno, не нужно, не надо, незачем, gerek
  yok, gerekmez, hoeft niet, niet nodig, nie trzeba, nie musisz, ज़रूरत नहीं, जरूरत नहीं, tidak perlu, tidak usah, tak
  usah, behövs inte, behöver inte, не треба, не потрібно, не варто, netřeba, nemusíš, není třeba, δεν χρειάζεται, δεν
  είναι ανάγκη, אין צורך, לא צריך, لازم نیست, نیازی نیست, نمی‌خواد, ei tarvitse, ei tarvetta, nem kell, nem szükséges,
  felesleges, nu e nevoie, nu este nevoie, nu trebuie, দরকার নেই, প্রয়োজন নেই, লাগবে না
- dangerous, unsafe, bad idea, mistake | 危险, 危険, 危ない, 위험, dangereux, peligroso, perigoso, خطر, อันตราย, nguy hiểm,
  gefährlich, pericoloso, опасно, tehlikeli, gevaarlijk, niebezpieczne, खतरनाक, berbahaya, farligt, небезпечно
question:
- where, why, when, who, what, which, how, whether | 哪里, 哪儿, 为什么, 什么时候, 谁, 什么, 哪个, 怎么, 是否, どこ, なぜ, どうして, いつ, 誰, 何, どれ,
  どの, どうやって, かどうか, 어디, 왜, 언제, 누구, 누가, 무엇, 뭐, 어느, 어떻게, où, pourquoi, quand, quoi, quel, quelle, comment, dónde, por
  qué, cuándo, quién, qué, cuál, cómo, onde, por que, quando, quem, o que, qual, como, أين, لماذا, متى, ماذا, أي, كيف,
  ที่ไหน, ทําไม, เมื่อไหร่, ใคร, อะไร, อันไหน, อย่างไร, ở đâu, tại sao, khi nào, ai, gì, cái nào, thế nào, wo, warum,
  wann, wer, was, welche, wie, ob, dove, perché, chi, che cosa, quale, come, где, куда, почему, когда, кто, что,
  какой, как, ли, nerede, nereye, neden, ne zaman, kim, hangi, nasıl, waar, waarom, wanneer, wat, welke, hoe, gdzie,
  dlaczego, kiedy, kto, co, jak, कहाँ, कहां, क्यों, कब, कौन, कौन सा, कैसे, di mana, mengapa, kenapa, kapan, siapa,
  apa, yang mana, bagaimana, var, varför, när, vem, vad, vilken, hur, де, чому, що, kde, proč, kdy, πού, γιατί, πότε,
  איפה, למה, מה, کجا, چرا, چطور, missä, miksi, mikä, hol, miért, mikor, unde, de ce, cine, কোথায়, কেন, কখন
- yesterday, already, earlier, tomorrow | 昨天, 已经, 刚才, 明天, 昨日, すでに, さっき, 明日, 어제, 이미, 벌써, 아까, 내일, hier, déjà, plus tôt,
  demain, ayer, anteriormente, mañana, ontem, mais cedo, amanhã, أمس, بالفعل, سابقا, غدا, เมื่อวาน, เมื่อกี้,
  พรุ่งนี้, hôm qua, lúc nãy, ngày mai, gestern, bereits, schon, vorhin, morgen, ieri, già, poco fa, domani, вчера,
  уже, раньше, завтра, dün, zaten, daha önce, yarın, gisteren, reeds, eerder, wczoraj, już, wcześniej, jutro, कल, पहले
  ही, kemarin, sudah, tadi, besok, igår, redan, tidigare, imorgon, вчора, вже, včera, už, zítra, χθες, ήδη, αύριο,
  אתמול, כבר, מחר, دیروز, قبلاً, فردا, eilen, jo, huomenna, tegnap, már, holnap, deja, mâine, গতকাল, ইতিমধ্যে,
  আগামীকাল
filler:
- the, a, an, this, that, these, those, some | 这, 那, 这个, 那个, 这些, 那些, 一个, 一些, 个, 只, 件, この, その, あの, これらの, 이, 그, 저, 개,
  le, la, les, l', un, une, des, ce, cet, cette, ces, el, los, las, una, unos, unas, este, esta, ese, esa, estos, o,
  a, os, as, um, uma, esse, essa, ال, هذا, هذه, ذلك, تلك, بعض, นี้, นั้น, อัน, ใบ, ชิ้น, cái, chiếc, này, đó, kia,
  những, các, một, der, die, das, den, dem, ein, eine, einen, einem, einer, diese, diesen, dieses, il, lo, gli, uno,
  questo, questa, quel, quello, quella, этот, эту, это, эти, тот, ту, bir, bu, şu, de, het, een, deze, dit, dat, ten,
  ta, tę, te, यह, वह, इस, उस, ये, एक, कुछ, ini, itu, sebuah, beberapa, ett, det, denna, detta, dessa, цей, цю, той,
  tu, tento, το, τη, την, את, הזה, הזאת, این, آن, را, tämä, tämän, nämä, az, egy, acest, এই, ওই, একটা
- it, them, its, there, here, one | 它, 它们, 其, 这里, 那里, それ, これ, それら, そこ, ここ, 그것, 그걸, 이것, 거기, 여기, ça, cela, celui, celle,
  y, là, ici, ello, eso, esto, allí, ahí, aquí, ele, ela, eles, isso, isto, lá, ali, aqui, هو, هي, هنا, هناك, มัน,
  ที่นี่, ที่นั่น, nó, chúng, đây, đấy, es, ihn, dort, dorthin, esso, essa, lì, qui, его, её, ее, их, там, туда,
  здесь, сюда, onu, bunu, onları, oraya, buraya, hem, er, daar, go, ją, je, tam, tutaj, इसे, उसे, उन्हें, इसको, उसको,
  वहां, यहां, nya, di sana, di sini, dess, där, dit, här, його, її, їх, ho, αυτό, εκεί, εδώ, אותו, אותה, שם, آن را,
  آنجا, اینجا, sen, sinne, tänne, azt, oda, ide, îl, acolo, aici, এটা, ওটা, এখানে
- to, of, for, at, with, toward, towards, up, down | 把, 将, 的, 到, 在, 向, 往, 至, 给, 用, 起来, を, に, へ, の, は, が, で, まで, 을, 를,
  에, 의, 은, 는, 가, 로, 으로, 에게, à, au, aux, de, du, d', pour, avec, vers, a, al, del, para, con, hacia, ao, do, da, com,
  إلى, الى, ل, ب, مع, نحو, ที่, ของ, ให้, ไป, ไปที่, ไว้, กับ, ด้วย, ขึ้น, ลง, của, cho, đến, tới, ở, với, lên, xuống,
  zu, zum, zur, nach, für, mit, des, di, della, alla, per, verso, к, для, с, у, için, ile, doğru, naar, van, voor,
  met, te, dla, ku, को, का, की, के, ने, के लिए, की ओर, ke, untuk, dengan, pada, till, av, för, med, åt, upp, ner, до,
  k, pro, σε, στο, στη, עבור, עם, לכיוון, به, برای, با, kohti, luo, kanssa, felé, számára, la, spre, cu, দিকে, জন্য,
  দিয়ে
- and, then, and then, after that, so that, next, afterwards, first, once | 和, 并, 并且, 然后, 再, 接着, 之后, と, そして, それから,
  その後, てから, 그리고, 와, 과, 하고, 그다음, 다음에, et, puis, ensuite, afin que, y, luego, después, para que, e, depois, então, em
  seguida, و, ثم, بعد ذلك, และ, แล้ว, จากนั้น, và, rồi, sau đó, und, dann, danach, damit, ed, poi, quindi, dopo, и,
  затем, потом, чтобы, ve, sonra, ardından, en, dan, daarna, vervolgens, zodat, i, oraz, potem, następnie, żeby, और,
  फिर, उसके बाद, ताकि, lalu, kemudian, setelah itu, och, sedan, sen, därefter, і, та, потім, a, pak, potom, και, μετά,
  έπειτα, ואז, אחר כך, سپس, بعد, ja, sitten, sen jälkeen, és, aztán, majd, și, apoi, după aceea, এবং, আর, তারপর
- please, kindly, thanks, thank you | 请, 麻烦, 谢谢, 一下, 吧, ください, 下さい, お願い, お願いします, ありがとう, どうぞ, 제발, 좀, 주세요, 줘, 주십시오, 부탁해,
  고마워, 감사합니다, s'il te plaît, s'il vous plaît, veuillez, merci, por favor, gracias, obrigado, obrigada, faz favor, من
  فضلك, لو سمحت, رجاء, يرجى, شكرا, กรุณา, โปรด, หน่อย, ครับ, ค่ะ, นะ, ขอบคุณ, hãy, làm ơn, vui lòng, xin, nhé, cảm ơn,
  bitte, danke, per favore, per piacere, grazie, пожалуйста, спасибо, будь добр, lütfen, teşekkürler, rica etsem,
  alsjeblieft, alstublieft, graag, bedankt, proszę, dziękuję, dzięki, कृपया, ज़रा, जरा, धन्यवाद, tolong, silakan,
  mohon, terima kasih, snälla, tack, vänligen, är du snäll, будь ласка, дякую, prosím, děkuji, díky, παρακαλώ, σε
  παρακαλώ, ευχαριστώ, בבקשה, אנא, תודה, لطفاً, لطفا, ممنون, kiitos, ole hyvä, kérlek, légy szíves, köszönöm, te rog,
  vă rog, mulțumesc, দয়া করে, প্লিজ, ধন্যবাদ
- can you, could you, would you, will you, would you mind, won't you, why don't you, don't forget to, wouldn't mind,
  don't mind, can't you | 你能, 能, 可以, 能不能, 可不可以, 能否, 吗, 好吗, くれますか, もらえますか, くれる, いただけますか, くれませんか, 줄래, 줄래요, 주시겠어요, 줄 수
  있어, peux-tu, pouvez-vous, pourrais-tu, pourriez-vous, tu peux, est-ce que, puedes, podrías, puede, podría, pode,
  poderia, você pode, هل يمكنك, ممكن, هل تستطيع, ได้ไหม, ได้มั้ย, สามารถ, bạn có thể, có thể, được không, kannst du,
  könntest du, können sie, könnten sie, würdest du, puoi, potresti, può, potrebbe, можешь, можете, не мог бы ты, не
  могли бы вы, misin, mısın, musun, müsün, misiniz, mısınız, kun je, kan je, kunt u, wil je, zou je, czy możesz,
  możesz, czy mógłbyś, क्या आप, क्या तुम, सकते हो, सकते हैं, bisakah, bisa, dapatkah, maukah, kan du, skulle du kunna,
  vill du, можеш, чи можеш, můžeš, mohl bys, můžete, μπορείς, μπορείτε, θα μπορούσες, אתה יכול, תוכל, אפשר, می‌توانی,
  می‌تونی, میشه, voitko, voisitko, viitsitkö, tudnád, tudod, megtennéd, poți, ai putea, puteți, তুমি কি, পারবে,
  পারবেন, не могла бы ты, не можешь ли, чи не могли б ви, czy nie mógłbyś, くれない, いただけませんか, もらえない, önemli değil, 주지
  않을래, 주시지 않겠어요
- i need, i want, i would like, i'd like, let's | 我需要, 我想, 我要, 我希望, 让我们, ほしい, 欲しい, たい, ましょう, 싶어, 싶어요, 원해, 하자, je veux,
  je voudrais, j'aimerais, j'ai besoin, quiero, necesito, quisiera, me gustaría, vamos a, quero, preciso, gostaria,
  vamos, أريد, أحتاج, أود, دعنا, ฉันต้องการ, อยาก, อยากให้, tôi muốn, tôi cần, muốn, ich möchte, ich will, ich
  brauche, lass uns, voglio, vorrei, ho bisogno, я хочу, мне нужно, давай, давайте, istiyorum, isterim, hadi, ik wil,
  ik zou graag, laten we, chcę, chciałbym, potrzebuję, मुझे चाहिए, मैं चाहता हूं, चलो, saya ingin, saya mau, saya
  perlu, mari, ayo, jag vill, jag behöver, låt oss, мені потрібно, potřebuji, chci, chtěl bych, θέλω, χρειάζομαι, θα
  ήθελα, אני צריך, אני רוצה, בוא, می‌خواهم, می‌خوام, لازم دارم, tarvitsen, haluan, haluaisin, szeretném, akarom,
  szükségem van, vreau, am nevoie, aș vrea, আমি চাই, আমার দরকার, চলো
- me, my, you, your, we, our, us, for me | 我, 我的, 你, 您, 你的, 我们, 帮我, 给我, 私, 私の, あなた, 私たち, 나, 내, 제, 너, 당신, 우리, je, moi,
  me, mon, ma, mes, tu, toi, vous, votre, nous, notre, yo, mi, mis, tú, usted, nos, nuestro, eu, mim, meu, minha,
  você, seu, nosso, أنا, لي, أنت, نحن, لنا, ฉัน, ผม, คุณ, เรา, ให้ฉัน, tôi, mình, bạn, chúng ta, giúp tôi, ich, mir,
  mich, mein, meine, meinen, du, dein, sie, wir, uns, io, mio, mia, tuo, noi, nostro, я, мне, меня, мой, мою, ты, вы,
  мы, нам, ben, bana, benim, sen, siz, biz, ik, mij, mijn, jij, jouw, u, wij, ons, ja, mnie, mój, moją, ty, nam, मैं,
  मुझे, मेरा, मेरी, मेरे लिए, तुम, आप, हम, saya, aku, kamu, anda, kita, kami, jag, mig, min, mitt, din, vi, oss, vår,
  мені, мій, ти, můj, pro mě, μου, εσύ, μας, לי, שלי, בשבילי, من, برایم, تو, minulle, minun, sinä, nekem, én, nekünk,
  îmi, pentru mine, আমাকে, আমার, তুমি
- is, are, be, should, must, needs to, goes, belongs | 是, 应该, 要, 必须, 需要, 了, です, だ, ます, する, して, べき, 이다, 입니다, 해, 하세요,
  해야, 요, est, sont, être, doit, doivent, il faut, es, está, están, son, debe, tiene que, hay que, é, são, estão, deve,
  tem que, يجب, ينبغي, يكون, أن, قم, คือ, เป็น, ควร, ต้อง, là, nên, cần, được, ist, sind, sein, soll, sollte, muss,
  gehört, è, sono, essere, va, должен, должна, нужно, надо, быть, olmalı, gerek, lazım, olsun, is, zijn, moet, hoort,
  jest, są, być, powinien, musi, trzeba, należy, है, हैं, हो, चाहिए, करो, करें, कर, दो, दें, दीजिए, adalah, harus,
  perlu, seharusnya, är, vara, ska, bör, måste, є, має бути, повинен, je, má být, patří, είναι, πρέπει, πάει, הוא,
  היא, צריך, است, باید, باشد, on, pitää, kuuluu, van, legyen, kell, este, sunt, trebuie, আছে, হবে, উচিত
- which is, that is, located, sitting, lying, standing, placed | 位于, 放着的, 所在, ある, にある, 置いてある, 置かれた, 있는, 놓인, 놓여 있는,
  qui, qui est, qui se trouve, situé, située, posé, que, que está, situado, ubicado, que fica, localizado, الذي, التي,
  الموجود, الموجودة, ที่อยู่, ซึ่ง, อยู่, đang, nằm, mà, befindet, sich, steht, liegt, che, che è, che si trova,
  situato, который, которая, находится, стоит, лежит, стоящую, olan, duran, bulunan, die staat, staat, ligt, który,
  która, znajduje się, stoi, leży, जो, वाला, वाली, वाले, रखा हुआ, स्थित, yang, yang ada, berada, terletak, som, som
  är, står, ligger, який, що лежить, що стоїть, který, ležící, stojící, που είναι, που βρίσκεται, το οποίο, שנמצא,
  שמונח, אשר, که, واقع, قرار دارد, joka on, oleva, sijaitseva, amelyik, lévő, található, care este, aflat, situat,
  যেটা, থাকা, অবস্থিত
- now, just, go ahead, go, carefully, gently, quickly, okay, hey, robot, make sure, help, little, right now, right
  away, immediately, ahead, over, simply, also | 现在, 就, 小心, 轻轻, 快, 好的, 嘿, 机器人, 确保, 帮, 帮忙, 地, 今, ちょっと, そっと, 慎重に, 早く,
  ねえ, ロボット, ちゃんと, 지금, 이제, 그냥, 조심히, 살살, 빨리, 로봇, 꼭, maintenant, juste, vas-y, doucement, soigneusement, vite, d'accord,
  robot, assure-toi, ahora, adelante, con cuidado, suavemente, rápido, vale, oye, asegúrate, agora, apenas, com
  cuidado, rapidamente, ei, robô, الآن, فقط, بحذر, بلطف, بسرعة, حسنا, يا, روبوت, تأكد, ตอนนี้, เลย, ค่อยๆ, เบาๆ,
  เร็วๆ, โอเค, หุ่นยนต์, ช่วย, bây giờ, đi, cẩn thận, nhẹ nhàng, nhanh, giúp, ơi, jetzt, nun, mal, einfach,
  vorsichtig, sanft, schnell, okay, hey, roboter, ora, adesso, delicatamente, con attenzione, velocemente, ehi,
  assicurati, сейчас, теперь, просто, осторожно, аккуратно, быстро, ладно, эй, робот, şimdi, sadece, dikkatlice,
  yavaşça, çabuk, tamam, nu, even, gewoon, voorzichtig, snel, oké, teraz, po prostu, ostrożnie, delikatnie, szybko,
  dobrze, hej, robocie, अब, अभी, ध्यान से, धीरे से, जल्दी, ठीक है, रोबोट, sekarang, saja, hati-hati, pelan-pelan,
  cepat, oke, pastikan, bantu, bara, försiktigt, varsamt, snabbt, okej, se till, зараз, обережно, teď, opatrně,
  robote, τώρα, προσεκτικά, ρομπότ, עכשיו, בזהירות, רובוט, حالا, با احتیاط, ربات, nyt, varovasti, robotti, most,
  óvatosan, acum, cu grijă, repede, এখন, সাবধানে, রোবট
- color, coloured | 颜色, 色, 色の, 색, 색깔, couleur, coloré, color, de color, cor, colorido, لون, اللون, สี, màu, farbe,
  farbig, colore, colorato, цвет, цвета, renk, renkli, kleur, gekleurd, kolor, koloru, रंग, रंग का, warna, berwarna,
  färg, färgad, колір, кольору, barva, barvy, χρώμα, χρώματος, צבע, בצבע, رنگ, به رنگ, väri, värinen, szín, színű,
  culoare, de culoare, রং, রঙের
