# Everyday concepts, each a rival for the words of any instruction. The lexicon is model-written and model-translated,
# and was made for no suite. An entry is a concept's English names, a bar, and its names in up to 43 other languages.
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
  αριστερή, שמאל, שמאלי, שמאלה, چپ, سمت چپ, vasen, vasemmalle, vasemmalla, bal, balra, bal oldali, stânga, stâng,
  বাম, বাঁ, বাঁদিকে, ляв, лявата, ляво, esquerra, esquerre, venstre, til venstre, længst til venstre, ડાબું, ડાબી,
  ડાબા, lijevi, lijevu, lijevo, डावा, डावी, डाव्या, डावीकडे, sebelah kiri, paling kiri, lengst til venstre, ਖੱਬਾ,
  ਖੱਬੀ, ਖੱਬੇ, ľavý, ľavú, vľavo, леви, леву, лево, kushoto, இடது, இடப்பக்கம், இடதுபுறம், ఎడమ, ఎడమవైపు, ఎడమపక్క,
  kaliwa, kaliwang, pinakakaliwa, بایاں, بائیں, الٹے ہاتھ, شمال, الشمال, বাঁদিকের, বাম দিকের, বামে, nalevo, levou,
  αριστερός, de la izquierda, چپی, دست چپ, سمت چپی, vasemmanpuoleinen, de gauche, à gauche, השמאלי, השמאלית, משמאל,
  बायें, लेफ्ट, baloldali, di sinistra, a sinistra, ひだり, 左手, 左端, 왼편, 맨 왼쪽, linkse, po lewej, w lewo, lewą, lewego,
  da esquerda, din stânga, stângă, налево, влево, till vänster, ซ้ายมือ, ด้านซ้าย, ฝั่งซ้าย, ซ้ายสุด, sola, soluna,
  solundaki, ліву, вліво, phía trái, tay trái, mé trái, 左邊, 左手边, 左侧
- right, right-hand, rightmost | 右, 右边, 右側, 오른쪽, 우측, droite, droit, derecha, derecho, direita, direito, يمين,
  الأيمن, اليمنى, ขวา, bên phải, phía phải, rechts, rechte, rechten, destra, destro, справа, правый, правую, sağ,
  sağdaki, rechter, prawy, prawej, दाएं, दाईं, kanan, höger, högra, правий, праворуч, pravý, vpravo, doprava,
  δεξιά, δεξί, δεξιό, ימין, ימני, ימינה, راست, سمت راست, oikea, oikealle, oikealla, jobb, jobbra, jobb oldali,
  dreapta, drept, ডান, ডানদিকে, десен, дясната, дясно, dreta, dret, højre, til højre, længst til højre, જમણું,
  જમણી, જમણા, desni, desnu, desno, उजवा, उजवी, उजव्या, उजवीकडे, sebelah kanan, paling kanan, høyre, til høyre,
  lengst til høyre, ਸੱਜਾ, ਸੱਜੀ, ਸੱਜੇ, pravú, десни, десну, десно, kulia, வலது, வலப்பக்கம், வலதுபுறம், కుడి, కుడివైపు,
  కుడిపక్క, kanang, pinakakanan, دایاں, دائیں, سیدھے ہاتھ, اليمين, يمنى, ডানদিকের, ডান দিকের, ডানে, ডানের, napravo,
  pravou, δεξιός, de la derecha, راستی, دست راست, سمت راستی, oikeanpuoleinen, de droite, à droite, הימני, הימנית,
  מימין, दाहिने, राइट, jobboldali, di destra, a destra, みぎ, 右手, 右端, 오른편, 맨 오른쪽, rechtse, po prawej, w prawo, prawą,
  prawego, da direita, din dreapta, dreaptă, направо, вправо, till höger, ขวามือ, ด้านขวา, ฝั่งขวา, ขวาสุด, sağa,
  sağına, sağındaki, праву, tay phải, mé phải, 右邊, 右手边, 右侧
- top, upper, topmost, uppermost, highest | 顶部, 最上面, 上层, 一番上, 上段, 맨 위, 상단, du haut, supérieur, superior, de arriba,
  de cima, العلوي, الأعلى, บนสุด, ชั้นบน, trên cùng, obere, oberen, oberste, superiore, in alto, верхний, верхнюю,
  üst, en üst, bovenste, górny, górnej, ऊपरी, ऊपर वाला, paling atas, teratas, översta, övre, верхній, найвищий,
  horní, vrchní, nejvyšší, επάνω, ανώτερο, ψηλότερο, עליון, עליונה, بالایی, بالاترین, ylin, ylempi, felső, legfelső,
  de sus, উপরের, ওপরের, горен, горния, горното, de dalt, de més amunt, øverste, øverst, øvre, ઉપરનું, ઉપરનો, ઉપરની,
  ઉપરના, gornji, gornju, najviši, वरचा, वरची, वरचे, वरच्या, atas, ਉੱਪਰਲਾ, ਉੱਪਰਲੀ, ਉੱਪਰਲੇ, horný, hornú, vrchný,
  горњи, горњу, највиши, juu, juu kabisa, மேல், மேற்புற, పై, పైన, ఎగువ, itaas, taas, pinakataas, اوپر والا, اوپر
  والی, اوپر والے, اوپری, العلوية, الفوقاني, সবচেয়ে উপরের, nahoře, hořejší, obersten, πάνω πάνω, κορυφή, de más
  arriba, más alto, بالاییه, ylimpään, ylimmälle, d'en haut, supérieure, העליון, העליונה, למעלה, ऊपर वाली, ऊपर
  वाले, fenti, felül, bagian atas, di sopra, più alto, いちばん上, 最上段, 제일 위, 위쪽, bovenaan, hoogste, górną, na górze,
  najwyższy, topo, mais alto, cel mai de sus, верхнего, верхней, наверху, överst, högsta, อันบน, สูงสุด, üstteki,
  en üstteki, yukarıdaki, верхню, верхньої, вгорі, cao nhất, tầng trên, 上層, 最上层
- middle, center, centre, central | 中间, 中央, 真ん中, 中段, 가운데, 중간, milieu, centre, medio, centro, meio, central, الأوسط,
  وسط, กลาง, ตรงกลาง, chính giữa, trung tâm, mitte, mittlere, mittleren, centrale, di mezzo, средний, середина,
  центр, orta, ortadaki, midden, middelste, środkowy, środek, बीच वाला, मध्य, tengah, mitten, mellersta, середній,
  prostřední, střed, uprostřed, μεσαίο, κέντρο, μέση, אמצע, אמצעי, מרכז, وسطی, مرکز, keskimmäinen, keskelle, keskellä,
  középső, közép, közepére, mijloc, centru, মাঝের, মাঝখানের, কেন্দ্র, среден, средното, средата, mig, midterste,
  midten, midt, વચલું, વચલો, વચલી, વચલા, srednji, srednju, sredina, मधला, मधली, मधल्या, मध्यभागी, tengah-tengah,
  ਵਿਚਕਾਰਲਾ, ਵਿਚਕਾਰਲੀ, ਵਿਚਕਾਰਲੇ, stredný, prostredný, stred, средњи, средњу, средина, katikati, kati, நடு, நடுவில்,
  மைய, మధ్య, మధ్యలో, నడి, gitna, gitnang, sentro, درمیانی, بیچ والا, بیچ والی, بیچ والے, الوسط, النص, الوسطاني,
  মাঝখানে, মধ্যের, doprostřed, mittig, μεσαία, del medio, de en medio, میانی, keskimmäiseen, du milieu, האמצעי,
  האמצעית, באמצע, במרכז, बीच वाली, बीच वाले, बीचोंबीच, középre, középen, bagian tengah, al centro, まんなか, 중앙, 한가운데,
  centrum, środkową, środkowej, pośrodku, do meio, din mijloc, mijlocul, среднюю, посередине, по центру, середину,
  mittersta, กึ่งกลาง, อันกลาง, ortaya, ortasına, merkeze, середню, посередині, ở giữa, 中間, 正中, 当中
- bottom, lower, lowest, bottommost | 底部, 最下面, 下层, 一番下, 下段, 맨 아래, 하단, du bas, inférieur, inferior, de abajo, de
  baixo, السفلي, الأسفل, ล่าง, ล่างสุด, dưới cùng, untere, unteren, unterste, inferiore, in basso, нижний, нижнюю,
  alt, en alt, onderste, dolny, dolnej, निचला, निचली, paling bawah, terbawah, nedersta, nedre, нижній, найнижчий,
  dolní, spodní, nejnižší, κάτω, κατώτερο, χαμηλότερο, תחתון, תחתונה, پایینی, پایین‌ترین, alin, alempi, alsó,
  legalsó, de jos, নিচের, তলার, долен, долния, долното, de baix, de més avall, nederste, nederst, નીચેનું, નીચેનો,
  નીચેની, નીચેના, donji, donju, najniži, खालचा, खालची, खालचे, खालच्या, bawah, ਹੇਠਲਾ, ਹੇਠਲੀ, ਹੇਠਲੇ, dolný, spodný,
  spodnú, доњи, доњу, најнижи, chini, chini kabisa, கீழ், அடி, கீழ்ப்புற, కింది, అడుగు, దిగువ, ibaba, ibabang,
  pinakababa, نچلا, نچلی, نچلے, نیچے والی, السفلية, التحتاني, নীচের, dole, untersten, κάτω κάτω, de más abajo,
  más bajo, زیری, پائینی, alimpaan, alimmalle, d'en bas, inférieure, התחתון, התחתונה, למטה, निचले, नीचे वाली,
  नीचे वाले, lenti, alul, bagian bawah, di sotto, più basso, いちばん下, 最下段, 맨 밑, 아래쪽, onderaan, laagste, dolną, na
  dole, najniższy, mais baixo, cel mai de jos, нижнего, нижней, внизу, understa, undre, ชั้นล่าง, อันล่าง, ด้านล่าง,
  alttaki, en alttaki, aşağıdaki, нижню, нижньої, thấp nhất, tầng dưới, đáy, 下層, 最底下
- front, forward | 前, 前部, 手前, 前側, 앞, 앞쪽, avant, de devant, delantero, frontal, da frente, dianteiro, الأمامي,
  ส่วนหน้า, อันหน้า, đằng trước, vorne, vordere, vorderen, anteriore, передний, спереди, ön, öndeki, voorste,
  vooraan, przedni, z przodu, आगे वाला, सामने वाला, depan, främre, framåt, передній, вперед, спереду, přední,
  dopředu, vpředu, μπροστινό, μπροστά, קדמי, קדימה, جلویی, جلو, etummainen, eteenpäin, elülső, előre, elöl, din
  față, înainte, সামনের, преден, предния, отпред, del davant, davanter, endavant, forreste, forrest, fremad, આગળનું,
  આગળનો, આગળની, આગળના, prednji, prednju, naprijed, पुढचा, पुढची, पुढच्या, hadapan, fremste, fremover, ਮੂਹਰਲਾ,
  ਮੂਹਰਲੀ, ਮੂਹਰਲੇ, predný, prednú, vpredu, предњи, предњу, напред, mbele, முன், முன்பக்கம், முன்புற, ముందు, ముందరి,
  ముందువైపు, harap, harapan, unahan, آگے والا, آگے والی, آگے والے, الأمامية, القدماني, للأمام, সামনের দিকে, vepředu,
  vorn, μπροστινή, εμπρός, de delante, de adelante, delantera, به جلو, etuosaan, etummaiseen, à l'avant, הקדמי,
  הקדמית, מקדימה, आगे, आगे वाली, आगे वाले, elejére, bagian depan, paling depan, terdepan, in avanti, frontale,
  前方, てまえ, 맨 앞, 앞편, voorkant, naar voren, przednią, do przodu, przedniej, dianteira, переднюю, вперёд, передней,
  främsta, längst fram, ด้านหน้า, หน้าสุด, öne, ileri, ön taraftaki, передню, попереду, phía trước, mặt trước,
  前面的, 前头, 前頭, 靠前
- back, rear, backward | 后, 后部, 奥, 後ろ, 뒤, 뒤쪽, arrière, du fond, trasero, de atrás, de trás, traseiro, الخلفي,
  ส่วนหลัง, อันหลัง, sau cùng, mặt sau, hinten, hintere, hinteren, posteriore, in fondo, задний, сзади, arka,
  arkadaki, achterste, achteraan, tylny, z tyłu, पिछला, पीछे वाला, belakang, bakre, bakåt, задній, назад, zadní,
  dozadu, vzadu, πίσω, אחורי, אחורה, عقب, عقبی, پشتی, takimmainen, taaksepäin, hátsó, hátra, hátul, din spate,
  înapoi, পিছনের, পেছনের, заден, задния, отзад, del darrere, del fons, enrere, bageste, bagerste, bagest, પાછળનું,
  પાછળનો, પાછળની, પાછળના, stražnji, stražnju, straga, मागचा, मागची, मागच्या, paling belakang, bakerste, bakerst,
  ਪਿਛਲਾ, ਪਿਛਲੀ, ਪਿਛਲੇ, zadný, zadnú, задњи, задњу, позади, nyuma, பின், பின்பக்கம், பின்புற, వెనుక, వెనక, వెనుకవైపు,
  likod, likuran, hulihan, پچھلا, پچھلی, پچھلے, الخلفية, الوراني, للخلف, পেছন দিকে, hintersten, πισινό, στο βάθος,
  trasera, del fondo, takaosaan, taaempi, de derrière, au fond, האחורי, האחורית, מאחורה, पिछले, पीछे वाली, पीछे
  वाले, hátulsó, bagian belakang, di dietro, indietro, 奥側, 後方, 後ろ側, 맨 뒤, 뒷쪽, achterkant, naar achteren, tylną,
  do tyłu, tylnej, traseira, do fundo, din fund, заднюю, задней, bakersta, längst bak, ด้านหลัง, หลังสุด, ในสุด,
  arkaya, geri, arka taraftaki, задню, ззаду, задньої, phía sau, đằng sau, trong cùng, 后面的, 後面的, 靠后, 最里面
- edge, corner, rim | 边缘, 角落, 端, 隅, 가장자리, 모서리, bord, coin, borde, esquina, borda, canto, حافة, زاوية, ขอบ, มุม,
  mép, góc, rand, ecke, bordo, angolo, край, угол, kenar, köşe, hoek, krawędź, róg, किनारा, कोना, tepi, sudut,
  kant, hörn, кут, okraj, roh, hrana, άκρη, γωνία, χείλος, קצה, פינה, لبه, گوشه, reuna, kulma, nurkka, széle,
  sarok, perem, margine, colț, কিনারা, কোণ, প্রান্ত, ръб, ъгъл, vora, cantonada, racó, hjørne, કિનારી, ખૂણો, ખૂણા,
  rub, kut, ugao, कडा, कडेला, कोपरा, कोपऱ्यात, bucu, ਕਿਨਾਰਾ, ਕਿਨਾਰੇ, ਕੋਨਾ, ਕੋਨੇ, ивица, угао, ћошак, ukingo, kona,
  pembeni, ஓரம், மூலை, விளிம்பு, అంచు, మూల, చివర, gilid, sulok, kanto, کنارہ, کنارے, کونا, کونے, الحافة, طرف,
  ركن, কিনারায়, কোণে, কোনা, ধার, kraj, rohu, kante, eck, orilla, rincón, لب, کنج, reunalle, nurkkaan, rebord,
  angle, הקצה, בקצה, בפינה, किनारे, कोने, szélére, sarkába, pinggir, pojok, orlo, spigolo, 端っこ, ふち, 구석, 귀퉁이, randje,
  hoekje, brzeg, rogu, krawędzi, beira, beirada, marginea, colțul, краю, углу, краешек, kanten, hörnet, ริม, kenarına,
  köşeye, köşesine, куток, краєчок, rìa, vành, 邊緣, 边角
- other, another | 另一个, 其他, 別の, もう一つの, 다른, autre, otro, otra, outro, outra, آخر, الأخرى, อื่น, อีกอัน, khác, còn
  lại, andere, anderen, altro, altra, другой, другую, diğer, başka, ander, inny, inną, अन्य, दूसरा वाला, lain,
  lainnya, annan, annat, інший, інша, інше, jiný, další, άλλο, άλλη, άλλος, אחר, אחרת, دیگر, دیگری, muu, másik,
  más, alt, celălalt, cealaltă, অন্য, আরেকটা, друг, другата, другия, altre, altres, anden, andet, andre, બીજું,
  બીજો, બીજી, બીજા, drugi, drugu, ostale, दुसरा, दुसरी, दुसऱ्या, satu lagi, annen, annet, ਹੋਰ, ਦੂਸਰਾ, ਦੂਸਰੀ, iný,
  inú, ďalší, други, другу, остале, nyingine, kingine, lingine, மற்ற, இன்னொரு, வேறு, వేరే, ఇంకో, మరో, iba, ibang,
  isa pa, دوسرا, دوسری, دوسرے, الآخر, أخرى, অন্যটা, jinou, jiné, jinej, anderes, anderer, άλλον, otros, otras,
  دیگه, اون یکی, toinen, toiseen, toiselle, autres, האחר, האחרת, दूसरी वाली, másikat, satunya, altri, もう片方の, ほかの,
  딴, 또 다른, inne, innego, innej, outros, outras, altă, другое, другого, другие, andra, อีกใบ, อันอื่น, öbür, öteki,
  diğerini, іншу, іншого, інші, cái kia, 另一個, 另外, 别的
- first | 第一, 最初の, 一番目, 첫 번째, premier, première, primero, primera, primer, primeiro, primeira, الأول, الأولى,
  แรก, ที่หนึ่ง, đầu tiên, thứ nhất, erste, ersten, primo, первый, первую, birinci, ilk, eerste, pierwszy, pierwszą,
  पहला, पहली, pertama, första, перший, перша, першу, první, πρώτο, πρώτη, πρώτος, ראשון, ראשונה, اول, اولین, ensimmäinen,
  első, primul, prima, প্রথম, първи, първата, първия, første, પહેલું, પહેલો, પહેલી, પહેલા, prvi, prvu, prva, पहिला,
  पहिली, पहिल्या, ਪਹਿਲਾ, ਪਹਿਲੀ, ਪਹਿਲੇ, prvý, prvú, prvá, први, прву, прва, kwanza, முதல், முதலாவது, మొదటి, మొదటిది,
  una, unang, پہلا, پہلی, پہلے, الأولاني, প্রথমটা, এক নম্বর, prvního, prvním, erstes, erster, اولی, eka, ensimmäiseen,
  ekaan, הראשון, הראשונה, पहले, elsőt, legelső, kesatu, 一つ目, 1つ目, 첫번째, 첫째, 1e, pierwsze, pierwszej, pierwszego,
  întâi, первое, первого, первой, förste, อันแรก, ใบแรก, ilkini, birinciyi, перше, першого, першої, thứ 1, 第一个,
  第一個, 头一个, 頭一個
- second | 第二, 二番目, 두 번째, deuxième, second, segundo, segunda, الثاني, الثانية, ที่สอง, thứ hai, zweite, zweiten,
  secondo, seconda, второй, вторую, ikinci, tweede, drugi, drugą, दूसरा, दूसरी, kedua, andra, другий, друга, другу,
  druhý, druhá, δεύτερο, δεύτερη, שני, שנייה, دوم, دومین, toinen, második, al doilea, a doua, দ্বিতীয়, втори,
  втората, втория, segon, segona, anden, andet, બીજું, બીજો, બીજી, બીજા, drugu, druga, दुसरा, दुसरी, दुसऱ्या,
  andre, ਦੂਜਾ, ਦੂਜੀ, ਦੂਜੇ, druhú, други, pili, இரண்டாவது, இரண்டாம், ரெண்டாவது, రెండో, రెండవ, pangalawa, pangalawang,
  ikalawang, دوسرا, دوسری, دوسرے, التاني, التانية, দ্বিতীয়টা, দুই নম্বর, druhou, druhé, druhého, druhej, zweites,
  zweiter, δεύτερος, دومی, toka, tokaan, seconde, השני, השנייה, השניה, दूसरे, másodikat, nomor dua, 2番目, 二つ目,
  2つ目, 두번째, 둘째, 2e, drugie, drugiej, drugiego, второе, второго, อันที่สอง, ใบที่สอง, ikinciyi, ikincisini, друге,
  другого, другої, thứ nhì, thứ 2, 第二个, 第二個, 第2个
- third | 第三, 三番目, 세 번째, troisième, tercero, tercera, tercer, terceiro, terceira, الثالث, الثالثة, ที่สาม, thứ
  ba, dritte, dritten, terzo, terza, третий, третью, üçüncü, derde, trzeci, trzecią, तीसरा, तीसरी, ketiga, tredje,
  третій, третя, третю, třetí, τρίτο, τρίτη, שלישי, שלישית, سوم, سومین, kolmas, harmadik, al treilea, a treia,
  তৃতীয়, трети, третата, третия, ત્રીજું, ત્રીજો, ત્રીજી, ત્રીજા, treći, treću, treća, तिसरा, तिसरी, तिसऱ्या,
  ਤੀਜਾ, ਤੀਜੀ, ਤੀਜੇ, tretí, tretiu, tretia, трећи, трећу, трећа, ya tatu, cha tatu, la tatu, மூன்றாவது, மூன்றாம்,
  மூணாவது, మూడో, మూడవ, pangatlo, pangatlong, ikatlong, تیسرا, تیسری, تیسرے, التالت, التالتة, তৃতীয়টা, তিন নম্বর,
  třetího, třetím, drittes, dritter, τρίτος, سومی, kolmanteen, kolmannelle, 3e, השלישי, השלישית, तीसरे, harmadikat,
  nomor tiga, 3番目, 三つ目, 3つ目, 세번째, 셋째, trzecie, trzeciej, trzeciego, третье, третьего, третьей, 3:e, อันที่สาม,
  ใบที่สาม, üçüncüyü, üçüncüsünü, третє, третього, третьої, thứ 3, 第三个, 第三個, 第3个
quality:
- red | 红, 红色, 赤, 赤い, 빨간, 빨간색, rouge, rojo, roja, vermelho, vermelha, أحمر, حمراء, แดง, สีแดง, đỏ, rot, rote,
  roten, rosso, rossa, красный, красную, kırmızı, rood, rode, czerwony, czerwoną, लाल, merah, röd, röda, червоний,
  червона, červený, červená, κόκκινο, κόκκινη, אדום, אדומה, قرمز, سرخ, punainen, piros, vörös, roșu, roșie, লাল,
  червен, червената, червения, vermell, vermella, vermells, vermelles, roig, rød, rødt, røde, લાલ, crveni, crvenu,
  crvena, तांबडा, ਲਾਲ, červenú, červené, црвени, црвену, црвена, nyekundu, chekundu, jekundu, சிவப்பு, சிகப்பு,
  சிவந்த, ఎరుపు, ఎర్ర, ఎర్రటి, pula, pulang, لال, الأحمر, الحمراء, الحمرا, লাল রঙের, রেড, červenou, červenej,
  rudý, rotes, roter, κόκκινος, κόκκινα, colorado, colorada, قرمزه, punaisen, punaiseen, punaiselle, rouges, האדום,
  האדומה, रेड, pirosat, warna merah, rossi, rosse, 赤色, あかい, レッド, 빨강, 붉은, rooie, czerwone, czerwonej, encarnado,
  encarnada, roșii, красное, красного, красненький, rött, แดงๆ, kırmızıyı, kızıl, червону, червоне, червоного,
  màu đỏ, đỏ tươi, 紅色, 紅
- blue | 蓝, 蓝色, 青, 青い, 파란, 파란색, bleu, bleue, azul, أزرق, زرقاء, สีน้ําเงิน, สีฟ้า, xanh dương, xanh lam, blau,
  blaue, blauen, blu, azzurro, синий, синюю, голубой, mavi, blauw, blauwe, niebieski, niebieską, नीला, नीली, biru,
  blå, blått, синій, синя, блакитний, modrý, modrá, μπλε, γαλάζιο, כחול, כחולה, آبی, sininen, kék, albastru, albastră,
  নীল, син, синята, синия, blava, blaus, blaves, blåt, વાદળી, ભૂરું, બ્લુ, plavi, plavu, plava, निळा, निळी, निळे,
  निळ्या, blåe, ਨੀਲਾ, ਨੀਲੀ, ਨੀਲੇ, modrú, modré, плави, плаву, плава, bluu, buluu, samawati, நீல, நீலம், ப்ளூ,
  నీలం, నీలి, బ్లూ, asul, bughaw, نیلا, نیلی, نیلے, الأزرق, الزرقاء, الزرقا, নীল রঙের, ব্লু, modrou, modrej, blaues,
  blauer, γαλάζια, azules, celeste, آبیه, آبی رنگ, sinisen, siniseen, siniselle, bleus, bleues, הכחול, הכחולה,
  नीले, ब्लू, kéket, warna biru, azzurra, 青色, あおい, ブルー, 파랑, 푸른, niebieskie, błękitny, granatowy, azuis, albaștri,
  синее, голубую, blåa, น้ำเงิน, ฟ้า, maviyi, lacivert, синю, синє, блакитну, xanh da trời, xanh nước biển, 藍色,
  藍
- green | 绿, 绿色, 緑, 緑色, 초록색, 녹색, vert, verte, verde, أخضر, خضراء, เขียว, สีเขียว, xanh lá, xanh lục, grün, grüne,
  grünen, зелёный, зелёную, yeşil, groen, groene, zielony, zieloną, हरा, हरी, hijau, grön, gröna, зелений, зелена,
  zelený, zelená, πράσινο, πράσινη, ירוק, ירוקה, سبز, vihreä, zöld, সবুজ, зелен, зелената, зеления, verd, verda,
  verds, verdes, grøn, grønt, grønne, લીલું, લીલો, લીલી, લીલા, zeleni, zelenu, zelena, हिरवा, हिरवी, हिरवे, हिरव्या,
  grønn, ਹਰਾ, ਹਰੀ, ਹਰੇ, zelenú, zelené, зелени, зелену, kijani, kijani kibichi, பச்சை, ఆకుపచ్చ, పచ్చ, పచ్చని,
  berde, berdeng, ہرا, ہری, ہرے, الأخضر, الخضراء, الخضرا, সবুজ রঙের, গ্রিন, zelenou, zelenej, grünes, grüner,
  πράσινος, πράσινα, سبز رنگ, vihreän, vihreään, vihreälle, verts, vertes, הירוק, הירוקה, हरे, ग्रीन, zöldet,
  ijo, verdi, みどり, グリーン, 초록, 그린, zielone, zielonej, verzi, зеленый, зеленую, зелёное, grönt, เขียวๆ, yeşili, yeşil
  renkli, зелене, зеленого, xanh lá cây, 綠色, 綠
- yellow | 黄, 黄色, 黄色い, 노란, 노란색, jaune, amarillo, amarilla, amarelo, amarela, أصفر, صفراء, เหลือง, สีเหลือง, vàng,
  màu vàng, gelb, gelbe, gelben, giallo, gialla, жёлтый, жёлтую, sarı, geel, gele, żółty, żółtą, पीला, पीली, kuning,
  gul, gula, жовтий, жовта, žlutý, žlutá, κίτρινο, κίτρινη, צהוב, צהובה, زرد, keltainen, sárga, galben, galbenă,
  হলুদ, жълт, жълтата, жълтия, groc, groga, grocs, grogues, gult, gule, પીળું, પીળો, પીળી, પીળા, žuti, žutu, žuta,
  पिवळा, पिवळी, पिवळे, पिवळ्या, ਪੀਲਾ, ਪੀਲੀ, ਪੀਲੇ, žltý, žltú, žlté, жути, жуту, жута, njano, manjano, மஞ்சள்,
  పసుపు, పసుపుపచ్చ, dilaw, پیلا, پیلی, پیلے, الأصفر, الصفراء, الصفرا, হলদে, হলুদ রঙের, žlutou, žluté, žlutej,
  gelbes, gelber, κίτρινος, κίτρινα, زرد رنگ, keltaisen, keltaiseen, keltaiselle, jaunes, הצהוב, הצהובה, पीले,
  येलो, citromsárga, sárgát, warna kuning, gialli, gialle, きいろ, イエロー, 노랑, 옐로우, żółte, żółtej, galbene, желтый,
  желтую, жёлтое, เหลืองๆ, sarıyı, sarı renkli, жовту, жовте, жовтого, vàng tươi, 黃色, 黃
- orange | 橙色, 橘色, オレンジ色, 주황색, orange, anaranjado, color naranja, cor de laranja, alaranjado, برتقالي, สีส้ม,
  màu cam, orangefarbene, arancione, оранжевый, оранжевую, turuncu, oranje, pomarańczowy, pomarańczową, नारंगी,
  oranye, jingga, orangea, помаранчевий, оранжевий, oranžový, oranžová, πορτοκαλί, כתום, כתומה, نارنجی, oranssi,
  narancssárga, portocaliu, portocalie, কমলা, оранжев, оранжевата, оранжевия, taronja, ataronjat, ataronjada,
  orangefarvet, orangefarvede, કેસરી, નારંગી, narančasti, narančastu, narančasta, केशरी, oren, oransje, ਸੰਤਰੀ,
  ਨਾਰੰਗੀ, oranžovú, oranžové, наранџасти, наранџасту, наранџаста, rangi ya machungwa, rangi ya chungwa, ஆரஞ்சு,
  செம்மஞ்சள், నారింజ, ఆరెంజ్, kahel, kulay dalandan, اورنج, البرتقالي, البرتقالية, أورنج, برتقاني, কমলা রঙের,
  অরেঞ্জ, oranžovou, oranžovej, orangen, orangene, orangenen, πορτοκαλιά, naranja, anaranjada, نارنجیه, oranssin,
  oranssiin, oranssille, orangé, orangée, הכתום, הכתומה, ऑरेंज, संतरी, केसरिया, narancsszínű, narancs, arancio,
  arancioni, だいだい色, 주황, 오렌지색, oranjekleurige, pomarańczowe, pomarańczowej, laranja, oranj, оранжевое, рыжий, brandgul,
  brandgula, สีแสด, ส้มๆ, turuncuyu, portakal rengi, помаранчеву, оранжеву, жовтогарячий, da cam, màu da cam,
  橘黄色, 橘黃色
- purple, violet | 紫, 紫色, 보라색, violet, violette, morado, morada, roxo, roxa, بنفسجي, สีม่วง, tím, lila, violett,
  viola, фиолетовый, фиолетовую, mor, paars, paarse, fioletowy, fioletową, बैंगनी, ungu, фіолетовий, пурпуровий,
  fialový, fialová, μοβ, μωβ, סגול, סגולה, بنفش, violetti, liila, mov, বেগুনি, лилав, лилавата, виолетов, morat,
  lilla, જાંબલી, જાંબુડી, ljubičasti, ljubičastu, ljubičasta, जांभळा, जांभळी, जांभळ्या, fiolett, fiolette, ਜਾਮਨੀ,
  ਬੈਂਗਣੀ, fialovú, fialové, љубичасти, љубичасту, љубичаста, zambarau, urujuani, ஊதா, வயலட், ఊదా, వంకాయ రంగు,
  పర్పుల్, kulay ube, جامنی, بنفشی, البنفسجي, البنفسجية, موف, أرجواني, বেগুনী, পার্পল, fialovou, fialovej, lilane,
  violetten, βιολετί, λιλά, violeta, ارغوانی, violetin, mauve, הסגול, הסגולה, जामुनी, पर्पल, ibolyaszínű, lilát,
  violetto, むらさき, パープル, 보라, 보랏빛, 퍼플, fioletowe, liliowy, lilás, сиреневый, лиловый, violetta, ม่วง, ม่วงๆ, moru,
  eflatun, фіолетову, бузковий, ліловий, màu tím, tim tím, 紫罗兰色
- pink | 粉色, 粉红色, ピンク, 분홍색, 핑크색, rose, rosa, rosado, cor-de-rosa, وردي, สีชมพู, hồng, pink, розовый, розовую,
  pembe, roze, różowy, różową, गुलाबी, merah muda, рожевий, рожева, růžový, růžová, ροζ, ורוד, ורודה, صورتی, vaaleanpunainen,
  pinkki, rózsaszín, roz, গোলাপি, розов, розовата, розовия, rosat, rosada, lyserød, lyserøde, ગુલાબી, ružičasti,
  ružičastu, rozi, merah jambu, ਗੁਲਾਬੀ, ružový, ružovú, ružové, розе, ружичасти, ружичасту, pinki, rangi ya waridi,
  இளஞ்சிவப்பு, பிங்க், ரோஸ், గులాబీ, పింక్, rosas, گلابی, الوردي, زهري, بمبي, وردية, গোলাপী, পিংক, růžovou, růžové,
  růžovej, pinke, pinken, φούξια, گلابی رنگ, صورتیه, pinkin, vaaleanpunaiseen, roses, הוורוד, הוורודה, הורוד,
  पिंक, rózsaszínű, fucsia, ピンク色, 桃色, 분홍, 핑크, różowe, różowej, cor de rosa, rozalie, розовое, розовенький, skär,
  skära, ชมพู, ชมพูๆ, pembeyi, pembe renkli, рожеву, рожеве, рожевого, màu hồng, màu hường, 粉紅色, 粉红
- brown | 棕色, 褐色, 茶色, 茶色い, 갈색, marron, brun, marrón, marrom, castanho, بني, สีน้ําตาล, nâu, braun, braune, braunen,
  marrone, коричневый, коричневую, kahverengi, bruin, bruine, brązowy, brązową, भूरा, भूरी, berwarna cokelat,
  bruna, коричневий, коричнева, hnědý, hnědá, καφέ, καφετί, חום, חומה, قهوه‌ای, ruskea, barna, maro, বাদামি, খয়েরি,
  кафяв, кафявата, кафявия, marró, marrons, brunt, brune, કથ્થઈ, બ્રાઉન, smeđi, smeđu, smeđa, तपकिरी, ब्राऊन,
  coklat, perang, ਭੂਰਾ, ਭੂਰੀ, ਭੂਰੇ, hnedý, hnedú, hnedé, браон, смеђи, смеђу, kahawia, hudhurungi, பழுப்பு, பிரவுன்,
  గోధుమ రంగు, బ్రౌన్, kayumanggi, kulay kape, بھورا, بھوری, بھورے, براؤن, البني, بنية, البنية, বাদামী, ব্রাউন,
  hnědou, hnědé, hnědej, braunes, brauner, καφετιά, color café, pardo, قهوه ای, نصواری, ruskean, ruskeaan, ruskealle,
  החום, החומה, भूरे, ब्राउन, कत्थई, barnát, cokelat, warna coklat, marroni, marroncino, ちゃいろ, ブラウン, 밤색, 브라운, 고동색,
  brązowe, brunatny, castanha, maroniu, maronie, cafeniu, коричневое, бурый, สีน้ำตาลเข้ม, สีน้ำตาลอ่อน, kahverengiyi,
  kahve rengi, коричневу, брунатний, бурий, màu nâu, nâu nâu, 咖啡色, 咖色
- black, dark | 黑, 黑色, 黒, 黒い, 검은, 검은색, 검정, noir, noire, negro, negra, preto, preta, أسود, سوداء, ดํา, สีดํา, đen,
  schwarz, schwarze, schwarzen, nero, nera, чёрный, чёрную, siyah, zwart, zwarte, czarny, czarną, काला, काली,
  काले, hitam, svart, svarta, чорний, чорна, темний, černý, černá, tmavý, μαύρο, μαύρη, σκούρο, שחור, שחורה, כהה,
  سیاه, مشکی, تیره, musta, tumma, fekete, sötét, negru, neagră, কালো, черен, черната, тъмен, negre, negres, sort,
  sorte, mørke, કાળું, કાળો, કાળી, કાળા, crni, crnu, tamni, काळा, काळी, काळे, काळ्या, gelap, svarte, ਕਾਲਾ, ਕਾਲੀ,
  ਕਾਲੇ, čierny, čiernu, црни, црну, тамни, nyeusi, cheusi, jeusi, கருப்பு, கறுப்பு, கரிய, నలుపు, నల్ల, నల్లటి,
  itim, maitim, کالا, کالی, کالے, سیاہ, الأسود, السوداء, السودا, কাল রঙের, ব্ল্যাক, černou, černé, černej, schwarzes,
  dunkle, μαύρος, oscuro, oscura, mustan, mustaan, foncé, noirs, השחור, השחורה, ब्लैक, feketét, item, scuro, scura,
  黒色, くろい, ブラック, 까만, 검정색, donkere, czarne, czarnej, ciemny, escuro, escura, черный, черную, тёмный, mörka, ดำๆ,
  สีเข้ม, siyahı, kara, koyu renkli, чорну, чорне, чорного, màu đen, sẫm màu, tối màu, 深色
- white | 白, 白色, 白い, 흰, 흰색, 하얀, blanc, blanche, blanco, blanca, branco, branca, أبيض, بيضاء, ขาว, สีขาว, trắng,
  weiß, weiße, weißen, bianco, bianca, белый, белую, beyaz, wit, witte, biały, białą, सफेद, सफ़ेद, putih, vit,
  vita, білий, біла, bílý, bílá, άσπρο, άσπρη, λευκό, לבן, לבנה, سفید, valkoinen, fehér, alb, albă, সাদা, бял,
  бялата, белия, blancs, blanques, hvid, hvidt, hvide, સફેદ, ધોળું, ધોળા, bijeli, bijelu, bijela, पांढरा, पांढरी,
  पांढरे, पांढऱ्या, hvit, hvitt, hvite, ਚਿੱਟਾ, ਚਿੱਟੀ, ਚਿੱਟੇ, ਸਫ਼ੈਦ, biely, bielu, biele, бели, белу, бела, nyeupe,
  cheupe, jeupe, வெள்ளை, வெண்ணிற, తెలుపు, తెల్ల, తెల్లటి, puti, puting, الأبيض, البيضاء, البيضا, শাদা, হোয়াইট,
  bílou, bílé, bílej, weißes, weisse, λευκή, سفیده, سپید, valkoisen, valkoiseen, valkoiselle, blanches, הלבן,
  הלבנה, व्हाइट, fehéret, warna putih, bianchi, bianche, しろい, ホワイト, 하얀색, białe, białej, białym, albe, белое, белого,
  беленький, vitt, ขาวๆ, beyazı, ak, білу, біле, білого, біленький, màu trắng, trắng tinh, 纯白
- gray, grey | 灰色, グレー, 회색, gris, grise, cinza, cinzento, رمادي, สีเทา, xám, grau, graue, grauen, grigio, grigia,
  серый, серую, gri, grijs, grijze, szary, szarą, स्लेटी, धूसर, abu-abu, grå, grått, сірий, сіра, šedý, šedá,
  γκρι, γκρίζο, אפור, אפורה, خاکستری, طوسی, harmaa, szürke, cenușiu, ধূসর, ছাইরঙা, сив, сивата, сивия, grisa,
  grisos, gråt, રાખોડી, ગ્રે, sivi, sivu, siva, राखाडी, करडा, करड्या, kelabu, gråe, ਸਲੇਟੀ, ਸੁਰਮਈ, sivý, sivú,
  сиви, сиву, сива, kijivu, rangi ya majivu, சாம்பல், கிரே, బూడిద, గ్రే, abo, abuhin, سرمئی, سلیٹی, گرے, الرمادي,
  رمادية, رصاصي, سكني, ছাই রঙের, গ্রে, šedou, šedé, šedivý, šedivou, graues, grauer, γκρίζα, grises, plomo, توسی,
  harmaan, harmaaseen, harmaalle, האפור, האפורה, सलेटी, ग्रे, szürkét, abu, grigi, ねずみ色, グレイ, 쥐색, 그레이, 잿빛, szare,
  szarej, popielaty, cinzenta, cenușie, серое, серого, серенький, gråa, เทา, เทาๆ, griyi, kül rengi, сіру, сіре,
  сірого, màu xám, màu ghi, 灰, 浅灰
- silver | 银色, 銀色, シルバー, 은색, argenté, argentée, plateado, plateada, prateado, prateada, فضي, สีเงิน, màu bạc,
  silbern, silberne, argento, argentato, серебристый, серебряный, gümüş, zilveren, srebrny, srebrną, चांदी, perak,
  silver, silverfärgad, срібний, сріблястий, stříbrný, ασημί, ασημένιο, כסוף, כסופה, نقره‌ای, hopeinen, hopeanvärinen,
  ezüst, argintiu, argintie, রুপালি, сребрист, сребърен, сребърната, platejat, platejada, de plata, sølv, sølvfarvet,
  sølvfarvede, રૂપેરી, ચાંદી, સિલ્વર, srebrni, srebrnu, srebrna, चंदेरी, चांदीचा, चांदीच्या, keperakan, sølvfarget,
  sølvfargede, ਚਾਂਦੀ, ਸਿਲਵਰ, strieborný, striebornú, strieborné, сребрни, сребрну, сребрна, fedha, rangi ya fedha,
  வெள்ளி, சில்வர், వెండి, సిల్వర్, pilak, چاندی, نقرئی, سلور, الفضي, فضية, الفضية, রুপোলি, সিলভার, stříbrnou,
  stříbrné, stříbrnej, silbernen, silbrig, silberfarben, ασημένια, نقره ای, سیلور, hopeisen, hopeiseen, en argent,
  הכסוף, הכסופה, सिल्वर, चांदी के रंग, रुपहला, ezüstszínű, ezüstös, argentata, ぎんいろ, 실버, 은빛, zilver, zilverkleurige,
  srebrne, srebrzysty, prata, de argint, серебристую, серебряную, silvrig, silvriga, silverfärgade, สีบรอนซ์เงิน,
  gümüş rengi, gümüşi, срібну, сріблясту, bạc, ánh bạc, 银白色
- gold, golden | 金色, ゴールド, 금색, doré, dorée, dorado, dorada, dourado, dourada, ذهبي, สีทอง, vàng kim, golden, goldene,
  dorato, d'oro, золотой, золотистый, altın rengi, gouden, złoty, złotą, सुनहरा, सुनहरी, emas, guld, gyllene,
  золотий, золотистий, zlatý, χρυσό, χρυσαφί, זהב, זהוב, طلایی, kultainen, kullanvärinen, arany, auriu, aurie,
  সোনালি, златист, златен, златната, daurat, daurada, d'or, gylden, gyldne, સોનેરી, ગોલ્ડન, zlatni, zlatnu, zlatna,
  सोनेरी, keemasan, gull, gyllen, gylne, ਸੁਨਹਿਰੀ, ਸੁਨਹਿਰਾ, zlatú, zlaté, златни, златну, златна, dhahabu, தங்க,
  தங்கம், பொன்னிற, బంగారు, బంగారం, గోల్డ్, ginto, gintong, سنہرا, سنہری, سنہرے, الذهبي, ذهبية, دهبي, সোনালী, গোল্ডেন,
  zlatou, zlatej, goldenen, goldfarben, χρυσή, de oro, طلائی, kultaisen, kultaiseen, en or, הזהוב, הזהובה, מוזהב,
  सुनहरे, गोल्डन, aranyszínű, dorata, きんいろ, 골드, 황금색, 금빛, goud, goudkleurige, złote, złocisty, de ouro, de aur,
  золотую, золотистую, guldiga, guldfärgade, ทอง, ทองๆ, altın sarısı, dore, золоту, золотисту, vàng óng, màu gold,
  金黄色, 金黃色
- big, large | 大, 大きい, 大きな, 큰, grand, gros, grande, كبير, كبيرة, ใหญ่, lớn, groß, große, großen, grosso, большой,
  большую, büyük, groot, grote, duży, dużą, बड़ा, बड़ी, besar, stor, stora, великий, велика, velký, velká, μεγάλο,
  μεγάλη, גדול, גדולה, بزرگ, iso, suuri, nagy, mare, বড়, голям, голямата, големия, gran, grossa, stort, store,
  મોટું, મોટો, મોટી, મોટા, veliki, veliku, veći, मोठा, मोठी, मोठे, मोठ्या, ਵੱਡਾ, ਵੱਡੀ, ਵੱਡੇ, veľký, veľkú, väčší,
  велики, велику, већи, kubwa, kikubwa, mkubwa, பெரிய, பெரியது, பெருசு, పెద్ద, పెద్దది, malaki, malaking, malalaking,
  بڑا, بڑی, بڑے, الكبير, الكبيرة, বড়ো, বড়টা, velkou, velké, velkej, větší, großes, grosse, μεγάλος, μεγάλα,
  grandote, بزرگه, گنده, کلان, isoon, isolle, הגדול, הגדולה, बड़े, nagyobb, nagyobbik, gede, grandi, でかい, おっきい,
  커다란, 큼직한, 대형, grootste, duże, wielki, większy, grandão, maior, mari, большое, крупный, побольше, ใบใหญ่, อันใหญ่,
  โต, büyüğü, kocaman, iri, велике, більший, більшу, to, bự, 大号, 大號, 大个儿
- small, little, tiny | 小, 小さい, 小さな, 작은, petit, petite, pequeño, pequeña, pequeno, pequena, صغير, صغيرة, เล็ก,
  nhỏ, bé, klein, kleine, kleinen, piccolo, piccola, маленький, маленькую, küçük, mały, małą, छोटा, छोटी, kecil,
  liten, lilla, малий, маленька, malý, malá, μικρό, μικρή, קטן, קטנה, کوچک, کوچیک, pieni, kis, kicsi, mic, mică,
  ছোট, малък, малката, малкия, petita, petits, lille, små, નાનું, નાનો, નાની, નાના, mali, malu, manji, लहान, छोट्या,
  kecik, ਛੋਟਾ, ਛੋਟੀ, ਛੋਟੇ, malú, menší, мали, малу, мањи, ndogo, kidogo, dogo, சிறிய, சின்ன, குட்டி, చిన్న, చిన్నది,
  బుల్లి, maliit, maliliit, munting, چھوٹا, چھوٹی, چھوٹے, الصغير, الصغيرة, زغير, ছোটো, ছোট্ট, malou, malé, malej,
  kleines, winzig, μικρός, μικρούλι, chico, chiquito, کوچولو, کوچیکه, pikku, pieneen, pienelle, minuscule, הקטן,
  הקטנה, קטנטן, छोटे, apró, kisebbik, mungil, mini, piccolino, piccolina, ちっちゃい, ちいさい, 조그만, 쪼그만, 소형, kleinste,
  małe, malutki, mniejszy, pequenino, menor, mici, micuț, небольшой, мелкий, поменьше, litet, ใบเล็ก, อันเล็ก,
  จิ๋ว, küçüğü, ufak, minik, маленьку, невеликий, nhỏ xíu, tí hon, 小号, 小號, 迷你
- long, tall | 长, 高, 長い, 背の高い, 긴, 높은, long, longue, largo, alto, longo, comprido, طويل, طويلة, ยาว, สูง, dài,
  cao, lang, lange, hohe, lungo, lunga, длинный, высокий, uzun, hoge, długi, wysoki, लंबा, लंबी, panjang, tinggi,
  lång, hög, довгий, високий, dlouhý, vysoký, μακρύ, ψηλό, ארוך, גבוה, دراز, بلند, pitkä, korkea, hosszú, magas,
  lung, înalt, লম্বা, উঁচু, дълъг, дългата, висок, llarg, llarga, alt, langt, લાંબું, લાંબો, લાંબી, લાંબા, dugi,
  dugački, visoki, लांब, उंच, ਲੰਬਾ, ਲੰਬੀ, ਲੰਬੇ, dlhý, dlhú, дуги, дугачки, високи, ndefu, kirefu, refu, நீளமான,
  நீண்ட, உயரமான, పొడవైన, పొడుగు, ఎత్తైన, mahaba, mahabang, matangkad, لمبا, لمبی, لمبے
- short | 短, 矮, 短い, 低い, 짧은, 낮은, court, courte, corto, curto, curta, قصير, قصيرة, สั้น, เตี้ย, ngắn, thấp, kurz,
  kurze, basso, короткий, низкий, kısa, kort, korte, krótki, niski, नाटा, pendek, korta, низький, krátký, nízký,
  κοντό, κοντή, קצר, נמוך, کوتاه, lyhyt, matala, rövid, alacsony, scurt, scund, খাটো, বেঁটে, къс, късата, нисък,
  curt, ટૂંકું, ટૂંકો, ટૂંકી, ટૂંકા, kratki, kratku, आखूड, बुटका, ਮਧਰਾ, ਮਧਰੀ, ਮਧਰੇ, krátky, krátku, nízky, кратки,
  кратку, ниски, fupi, kifupi, mfupi, குட்டையான, குட்டை, குள்ளமான, పొట్టి, కురచ, maikli, maikling, maiksi, کم
  لمبا, کم لمبی
- round | 圆, 圆形, 丸い, 둥근, 동그란, rond, ronde, redondo, redonda, دائري, مستدير, กลม, tròn, rund, runde, rotondo, rotonda,
  круглый, круглую, yuvarlak, okrągły, okrągłą, गोल, bulat, bundar, runda, круглий, кругла, kulatý, kulatá, στρογγυλό,
  στρογγυλή, עגול, עגולה, گرد, pyöreä, kerek, rotund, rotundă, গোল, кръгъл, кръглата, кръглия, rodó, rodona, rundt,
  ગોળ, okrugli, okruglu, okrugla, ਗੋਲ, okrúhly, okrúhlu, guľatý, округли, округлу, округла, mviringo, duara, வட்டமான,
  வட்ட, உருண்டையான, గుండ్రని, గుండ్రటి, bilog, pabilog, گول
- square | 方形, 正方形, 四角い, 네모난, 사각형, carré, carrée, cuadrado, cuadrada, quadrado, quadrada, مربع, สี่เหลี่ยม, vuông,
  quadratisch, eckige, quadrato, quadrata, квадратный, квадратную, kare, vierkant, vierkante, kwadratowy, चौकोर,
  persegi, fyrkantig, fyrkantiga, квадратний, квадратна, čtvercový, hranatý, τετράγωνο, τετράγωνη, מרובע, מרובעת,
  مربعی, چهارگوش, neliskulmainen, neliönmuotoinen, szögletes, négyzetes, pătrat, pătrată, চৌকো, বর্গাকার, квадратен,
  квадратната, квадратния, quadrat, firkantet, firkantede, kvadratiske, ચોરસ, kvadratni, četvrtasti, četvrtastu,
  चौकोनी, segi empat, petak, firkantete, ਚੌਰਸ, ਚਕੋਰ, štvorcový, štvorcovú, квадратни, четвртасти, четвртасту,
  mraba, சதுர, சதுரமான, చతురస్రాకార, చదరపు, parisukat, kuwadrado, kuwadradong, چوکور
- empty | 空, 空的, 空の, 빈, vide, vacío, vacía, vazio, vazia, فارغ, فارغة, ว่าง, ว่างเปล่า, rỗng, trống, leer, leere,
  vuoto, vuota, пустой, пустую, boş, leeg, lege, pusty, pustą, खाली, kosong, tom, tomma, порожній, порожня, пустий,
  prázdný, prázdná, άδειο, άδεια, ריק, ריקה, خالی, tyhjä, üres, gol, goală, খালি, ফাঁকা, празен, празната, празния,
  buit, buida, buits, tomt, tomme, ખાલી, prazan, prazni, praznu, रिकामा, रिकामी, रिकामे, रिकाम्या, ਖਾਲੀ, ਖ਼ਾਲੀ,
  prázdny, prázdnu, prázdne, празан, празни, празну, tupu, kitupu, mtupu, காலி, காலியான, வெற்று, ఖాళీ, walang
  laman, basyo, basyong
- full | 满, 满的, いっぱいの, 満杯の, 가득 찬, plein, pleine, lleno, llena, cheio, cheia, ممتلئ, مليء, เต็ม, đầy, voll, volle,
  pieno, piena, полный, полную, dolu, vol, pełny, pełną, भरा, भरी, penuh, full, fulla, повний, повна, plný, plná,
  γεμάτο, γεμάτη, מלא, מלאה, پر, täysi, täysinäinen, teli, tele, plin, plină, ভরা, ভর্তি, пълен, пълната, пълния,
  ple, plena, plens, fuld, fuldt, fulde, ભરેલું, ભરેલો, ભરેલી, ભરેલા, pun, puni, punu, भरलेला, भरलेली, भरलेल्या,
  fullt, fulle, ਭਰਿਆ, ਭਰੀ, ਭਰੇ, plnú, plné, пун, пуни, пуну, iliyojaa, kilichojaa, lililojaa, நிறைந்த, நிரம்பிய,
  முழு, నిండు, నిండిన, నిండుగా, puno, punong, بھرا, بھری, بھرے
- dirty | 脏, 汚い, 汚れた, 더러운, sale, sucio, sucia, sujo, suja, متسخ, وسخ, สกปรก, bẩn, dơ, schmutzig, schmutzige, sporco,
  sporca, грязный, грязную, kirli, vuil, vuile, brudny, brudną, गंदा, गंदी, kotor, smutsig, smutsiga, брудний,
  брудна, špinavý, špinavá, βρώμικο, λερωμένο, מלוכלך, מלוכלכת, کثیف, likainen, piszkos, koszos, murdar, murdară,
  নোংরা, ময়লা, мръсен, мръсната, мръсния, brut, bruta, bruts, beskidt, beskidte, snavsede, ગંદું, ગંદો, ગંદી,
  ગંદા, prljavi, prljavu, prljavo, घाण, मळलेला, खरकटी, skitten, skittent, skitne, ਗੰਦਾ, ਗੰਦੀ, ਗੰਦੇ, špinavú, špinavé,
  прљави, прљаву, прљаво, chafu, kichafu, vichafu, அழுக்கு, அழுக்கான, మురికి, మాసిన, marumi, maruming, maduming,
  گندا, گندی, گندے
- clean | 干净, きれいな, 清潔な, 깨끗한, propre, limpio, limpo, نظيف, نظيفة, สะอาด, sạch, sauber, saubere, pulito, pulita,
  чистый, чистую, temiz, schoon, schone, czysty, czystą, साफ, साफ़, bersih, ren, rena, чистий, чиста, čistý, čistá,
  καθαρό, καθαρή, נקי, נקייה, تمیز, puhdas, tiszta, curat, curată, পরিষ্কার, чист, чистата, чистия, net, neta,
  nets, rent, rene, સાફ, ચોખ્ખું, ચોખ્ખી, čisti, čistu, čisto, स्वच्छ, ਸਾਫ਼, ਸਾਫ, čistú, čisté, чисти, чисту,
  чисто, safi, kisafi, சுத்தமான, தூய்மையான, శుభ్రమైన, శుభ్రంగా, malinis, صاف
- hot | 热, 烫, 熱い, 뜨거운, chaud, chaude, caliente, quente, ساخن, ร้อน, nóng, heiß, heiße, caldo, calda, горячий,
  горячую, sıcak, heet, hete, gorący, gorącą, गरम, गर्म, panas, varm, varma, гарячий, гаряча, horký, horká, ζεστό,
  καυτό, חם, חמה, داغ, گرم, kuuma, forró, meleg, fierbinte, cald, গরম, горещ, горещата, топъл, calent, calenta,
  varmt, varme, ગરમ, vrući, vruću, topli, ਗਰਮ, ਤੱਤਾ, ਤੱਤੀ, horúci, horúcu, teplý, врући, врућу, топли, moto, சூடான,
  சூடு, சுடு, వేడి, వేడిగా, mainit
- cold | 冷, 凉, 冷たい, 차가운, froid, froide, frío, fría, frio, fria, بارد, เย็น, lạnh, kalt, kalte, freddo, fredda,
  холодный, холодную, soğuk, koud, koude, zimny, zimną, ठंडा, ठंडी, dingin, kall, kalla, холодний, холодна, studený,
  studená, κρύο, κρύα, קר, קרה, سرد, kylmä, hideg, rece, ঠান্ডা, студен, студената, студения, fred, freda, kold,
  koldt, kolde, ઠંડું, ઠંડો, ઠંડી, ઠંડા, hladan, hladni, hladnu, थंड, गार, sejuk, kald, kaldt, kalde, ਠੰਢਾ, ਠੰਢੀ,
  ਠੰਢੇ, ਠੰਡਾ, studenú, studené, хладан, хладни, хладну, baridi, குளிர்ந்த, குளிர்ச்சியான, ஜில்லென்ற, చల్లని, చల్లటి,
  చల్లగా, malamig, ٹھنڈا, ٹھنڈی, ٹھنڈے
- wet | 湿, 濡れた, 젖은, mouillé, mouillée, mojado, mojada, molhado, molhada, مبلل, เปียก, ướt, nass, nasse, bagnato,
  bagnata, мокрый, мокрую, ıslak, nat, natte, mokry, mokrą, गीला, गीली, basah, våt, blöt, мокрий, вологий, mokrý,
  vlhký, βρεγμένο, υγρό, רטוב, רטובה, خیس, مرطوب, märkä, kostea, nedves, vizes, ud, udă, umed, ভেজা, мокър, мократа,
  мокрия, mullat, mullada, moll, våd, vådt, våde, ભીનું, ભીનો, ભીની, ભીના, mokar, mokri, mokru, ओला, ओली, ओले,
  ओल्या, vått, våte, ਗਿੱਲਾ, ਗਿੱਲੀ, ਗਿੱਲੇ, mokrú, mokré, мокар, мокри, мокру, iliyolowa, kilicholowa, lililolowa,
  ஈரமான, ஈர, நனைந்த, తడి, తడిసిన, basa, basang, گیلا, گیلی, گیلے
- broken | 破, 坏的, 壊れた, 割れた, 깨진, 고장난, cassé, cassée, roto, rota, quebrado, quebrada, مكسور, แตก, พัง, vỡ, hỏng,
  kaputt, zerbrochene, rotto, rotta, сломанный, разбитый, kırık, bozuk, kapot, gebroken, zepsuty, rozbity, टूटा,
  टूटी, rusak, pecah, trasig, trasiga, зламаний, розбитий, rozbitý, zlomený, σπασμένο, χαλασμένο, שבור, שבורה,
  מקולקל, شکسته, خراب, rikkinäinen, törött, elromlott, spart, stricat, rupt, ভাঙা, নষ্ট, счупен, счупената, развален,
  trencat, trencada, ødelagt, ødelagte, i stykker, તૂટેલું, તૂટેલો, તૂટેલી, તૂટેલા, slomljeni, razbijenu, pokvareni,
  तुटलेला, तुटलेली, फुटलेला, फुटलेली, rosak, patah, knuste, ਟੁੱਟਿਆ, ਟੁੱਟੀ, ਟੁੱਟੇ, pokazený, сломљени, разбијену,
  покварени, iliyovunjika, kilichovunjika, lililovunjika, உடைந்த, உடைஞ்ச, విరిగిన, పగిలిన, sira, sirang, basag,
  ٹوٹا, ٹوٹی, ٹوٹے
- new | 新, 新しい, 새, 새로운, nouveau, nouvelle, nuevo, nueva, novo, nova, جديد, جديدة, ใหม่, mới, neu, neue, nuovo,
  nuova, новый, новую, yeni, nieuw, nieuwe, nowy, nową, नया, नई, baru, ny, nya, новий, нова, nový, nová, καινούργιο,
  νέο, חדש, חדשה, جدید, نو, uusi, új, nou, nouă, নতুন, нов, новата, новия, nyt, nye, નવું, નવો, નવી, નવા, novi,
  novu, नवीन, नवा, नव्या, baharu, nytt, ਨਵਾਂ, ਨਵੀਂ, ਨਵੇਂ, novú, nové, нови, нову, mpya, kipya, jipya, புதிய, புது,
  కొత్త, క్రొత్త, bago, bagong, نیا, نئی, نئے
- old | 旧, 古い, 낡은, 오래된, vieux, vieille, viejo, vieja, velho, velha, قديم, قديمة, เก่า, cũ, alte, alten, vecchio,
  vecchia, старый, старую, eski, oud, oude, stary, starą, पुराना, पुरानी, usang, lama, gammal, gamla, старий,
  стара, starý, stará, παλιό, παλιά, ישן, ישנה, قدیمی, کهنه, vanha, régi, vechi, veche, পুরনো, পুরোনো, стар, старата,
  стария, vell, vella, gammel, gammelt, gamle, જૂનું, જૂનો, જૂની, જૂના, stari, staru, stara, जुना, जुनी, जुने,
  जुन्या, ਪੁਰਾਣਾ, ਪੁਰਾਣੀ, ਪੁਰਾਣੇ, starú, staré, стари, стару, zamani, kuukuu, பழைய, పాత, luma, lumang, پرانا,
  پرانی, پرانے
- striped | 条纹, 縞模様の, ストライプの, 줄무늬, rayé, rayée, rayado, a rayas, listrado, listrada, مخطط, ลายทาง, sọc, gestreift,
  gestreifte, a righe, полосатый, полосатую, çizgili, gestreept, gestreepte, w paski, धारीदार, bergaris, randig,
  randiga, смугастий, смугаста, pruhovaný, ριγέ, מפוספס, עם פסים, راه‌راه, raidallinen, csíkos, dungat, cu dungi,
  ডোরাকাটা, раиран, раираната, на райета, de ratlles, ratllat, ratllada, stribet, stribede, પટ્ટાવાળું, પટ્ટાવાળો,
  પટ્ટાવાળી, prugasti, prugastu, na pruge, पट्टेरी, पट्ट्यांचा, berjalur, belang, stripete, stripet, ਧਾਰੀਦਾਰ,
  pruhovanú, pásikavý, пругасти, пругасту, на пруге, mistari, milia, கோடு போட்ட, கோடிட்ட, చారల, గీతల, guhitan,
  may guhit, دھاری دار
- wooden, wood | 木, 木制, 木製, 木の, 나무, 목재, en bois, bois, madera, madeira, خشبي, خشبية, ไม้, gỗ, holz, hölzerne,
  legno, деревянный, деревянную, ahşap, tahta, houten, hout, drewniany, drewnianą, लकड़ी, kayu, trä, дерев'яний,
  дерев'яна, dřevěný, dřevěná, ξύλινο, ξύλινη, עץ, מעץ, چوبی, puinen, fa, de lemn, din lemn, কাঠের, дървен, дървената,
  дървения, de fusta, fusta, træ, af træ, લાકડાનું, લાકડાનો, લાકડાની, લાકડાના, drveni, drvenu, od drveta, लाकडी,
  लाकडाचा, av tre, i tre, ਲੱਕੜ, ਲੱਕੜੀ, drevený, drevenú, z dreva, дрвени, дрвену, од дрвета, mbao, மர, மரம், மரத்தாலான,
  చెక్క, కొయ్య, kahoy, gawa sa kahoy, لکڑی
- metal, steel | 金属, 钢, 金属製, 금속, 철제, métal, métallique, acier, metal, metálico, acero, aço, معدني, معدنية, โลหะ,
  เหล็ก, kim loại, thép, metall, stahl, metallo, acciaio, металлический, стальной, çelik, metalen, stalen, metalowy,
  stalowy, धातु, स्टील, logam, baja, stål, металевий, сталевий, kovový, ocelový, μεταλλικό, ατσάλινο, מתכת, ממתכת,
  פלדה, فلزی, فولادی, metallinen, teräksinen, fém, acél, metalic, de metal, de oțel, ধাতব, স্টিলের, метален, металната,
  стоманен, metàl·lic, acer, ધાતુ, સ્ટીલ, લોખંડ, metalni, metalnu, čelični, धातूचा, लोखंडी, besi, keluli, ਧਾਤ,
  ਸਟੀਲ, ਲੋਹੇ, kovovú, oceľový, метални, металну, челични, chuma, metali, உலோக, ஸ்டீல், இரும்பு, లోహపు, స్టీల్,
  ఇనుప, bakal, دھات, اسٹیل, لوہے
- plastic | 塑料, プラスチック, 플라스틱, plastique, plástico, بلاستيكي, بلاستيك, พลาสติก, nhựa, plastik, kunststoff, plastica,
  пластиковый, пластиковую, plastic, plastikowy, plastikową, प्लास्टिक, plast, пластиковий, пластмасовий, plastový,
  plastová, πλαστικό, πλαστική, פלסטיק, מפלסטיק, پلاستیکی, muovinen, műanyag, de plastic, din plastic, প্লাস্টিকের,
  пластмасов, пластмасовата, пластмасовия, plàstic, de plàstic, પ્લાસ્ટિક, plastični, plastičnu, od plastike,
  प्लॅस्टिक, plastikk, ਪਲਾਸਟਿਕ, plastovú, umelohmotný, пластични, пластичну, од пластике, plastiki, பிளாஸ்டிக்,
  நெகிழி, ప్లాస్టిక్, پلاسٹک
- glass | 玻璃, ガラス, 유리, en verre, vidrio, cristal, vidro, زجاجي, زجاج, ทําจากแก้ว, กระจก, thủy tinh, aus glas,
  gläserne, vetro, стеклянный, стеклянную, cam, glazen, szklany, szklaną, कांच, kaca, av glas, скляний, скляна,
  skleněný, skleněná, γυάλινο, γυάλινη, זכוכית, מזכוכית, شیشه‌ای, lasinen, üvegből készült, de sticlă, din sticlă,
  কাচের, কাঁচের, стъклен, стъклената, стъкления, vidre, de vidre, cristall, glas, af glas, કાચનું, કાચનો, કાચની,
  કાચના, stakleni, staklenu, od stakla, काचेचा, काचेची, काचेचे, काचेच्या, av glass, ਕੱਚ, sklenený, sklenenú, zo
  skla, стаклени, стаклену, од стакла, kioo, ya glasi, cha glasi, கண்ணாடி, గాజు, babasagin, babasaging, kristal,
  کانچ, شیشے کا, شیشے کی, شیشے کے
- paper, cardboard | 纸, 纸板, 紙, 段ボール, 종이, 판지, papier, en carton, papel, de cartón, papelão, ورقي, كرتون, กระดาษ,
  giấy, bìa cứng, pappe, carta, di cartone, бумажный, картонный, kağıt, karton, papieren, kartonnen, papierowy,
  kartonowy, कागज, गत्ता, kertas, kardus, papper, papp, паперовий, картонний, papírový, kartonový, χάρτινο, χαρτονένιο,
  מנייר, מקרטון, کاغذی, مقوایی, paperinen, pahvinen, papír, de hârtie, de carton, কাগজের, পিচবোর্ডের, хартиен,
  хартиената, картонен, de paper, de cartró, papir, pap, કાગળનું, કાગળનો, પૂંઠાનું, papirnati, papirnatu, kartonski,
  कागदी, पुठ्ठ्याचा, पुठ्ठ्याच्या, kadbod, ਕਾਗਜ਼ੀ, ਗੱਤੇ, papierový, papierovú, kartónový, папирни, папирну, картонски,
  karatasi, kadibodi, காகித, பேப்பர், அட்டை, కాగితపు, పేపర్, అట్ట, گتے, کاغذ کا
- ceramic | 陶瓷, 瓷, 陶器, セラミック, 도자기, 세라믹, céramique, cerámica, cerâmica, خزفي, سيراميك, เซรามิก, gốm, sứ, keramik,
  ceramica, керамический, керамическую, seramik, keramisch, keramische, ceramiczny, ceramiczną, सिरेमिक, चीनी
  मिट्टी, керамічний, керамічна, keramický, κεραμικό, κεραμική, קרמי, מקרמיקה, سرامیکی, سفالی, keraaminen, kerámia,
  ceramic, din ceramică, সিরামিকের, চীনামাটির, керамичен, керамичната, керамичния, ceràmica, de ceràmica, keramisk,
  keramiske, સિરામિક, ચિનાઈ માટી, keramički, keramičku, keramička, सिरॅमिक, चिनी मातीचा, keramikk, ਸਿਰੇਮਿਕ, ਚੀਨੀ
  ਮਿੱਟੀ, keramickú, keramické, керамички, керамичку, керамичка, kauri, udongo, பீங்கான், செராமிக், పింగాణీ, సిరామిక్,
  seramika, سیرامک, چینی مٹی
- two, both | 两, 两个, 二つ, 両方, 두, 둘 다, deux, les deux, dos, ambos, ambas, dois, duas, اثنين, كلا, สอง, ทั้งสอง,
  hai, cả hai, zwei, beide, due, entrambi, entrambe, два, две, оба, обе, iki, her iki, twee, allebei, dwa, dwie,
  oba, दोनों, dua, keduanya, två, båda, дві, обидва, dva, dvě, δύο, δυο, και τα δύο, שניים, שתיים, שתי, دو, هر
  دو, دوتا, kaksi, molemmat, két, kettő, mindkét, doi, două, ambele, দুই, দুটো, উভয়, двете, dues, tots dos, to,
  begge, બે, બંને, dvije, obje, दोन, दोन्ही, kedua-dua, ਦੋ, ਦੋਵੇਂ, ਦੋਵਾਂ, dve, obe, mbili, viwili, mawili, இரண்டு,
  ரெண்டு, இரண்டையும், రెండు, రెండూ, రెండింటినీ, dalawa, dalawang, parehong, دونوں
- three | 三, 三个, 三つ, 세, 셋, trois, tres, três, ثلاثة, ثلاث, สาม, ba, drei, tre, три, üç, drie, trzy, तीन, tiga,
  tři, τρία, τρεις, שלוש, שלושה, سه, سه تا, kolme, három, trei, তিন, তিনটে, তিনটি, трите, ત્રણ, ત્રણેય, tri, तिन्ही,
  ਤਿੰਨ, ਤਿੰਨੇ, troch, tatu, vitatu, matatu, மூன்று, மூணு, మూడు, మూడింటిని, tatlo, tatlong, تین, تینوں
- all, every | 所有, 全部, すべて, 全て, 모든, 모두, tous, toutes, chaque, todos, todas, cada, كل, جميع, ทั้งหมด, ทุก, tất
  cả, mọi, alle, jede, tutti, tutte, ogni, все, каждый, tüm, bütün, hepsi, elke, wszystkie, każdy, सभी, सब, semua,
  setiap, alla, varje, всі, усі, кожен, všechny, všechno, každý, όλα, όλες, κάθε, כל, הכול, כולם, همه, تمام, هر,
  kaikki, jokainen, minden, összes, mindegyik, toate, toți, fiecare, সব, সমস্ত, প্রতিটি, всички, всеки, всичко,
  tots, totes, alt, hver, બધા, બધું, બધી, દરેક, sve, svi, svaki, सर्व, सगळे, सगळ्या, प्रत्येक, ਸਾਰੇ, ਸਾਰੀਆਂ, ਸਭ,
  ਹਰ, všetky, všetko, све, сви, сваки, zote, vyote, yote, எல்லா, அனைத்து, எல்லாவற்றையும், అన్ని, అన్నీ, ప్రతి,
  lahat, bawat, سب, سارے, ساری
- half | 一半, 半, 半分, 반, 절반, moitié, demi, mitad, metade, نصف, ครึ่ง, nửa, một nửa, halb, hälfte, metà, половина,
  наполовину, yarım, yarı, half, helft, pół, połowa, आधा, आधी, setengah, separuh, halv, hälften, пів, polovina,
  půl, μισό, μισή, חצי, מחצית, نیم, puolikas, puolet, fél, jumătate, অর্ধেক, আধা, половин, meitat, mig, mitja,
  halvt, halvdelen, અડધું, અડધો, અડધી, pola, polovica, अर्धा, अर्धी, अर्धे, halve, halvparten, ਅੱਧਾ, ਅੱਧੀ, ਅੱਧੇ,
  pol, пола, nusu, பாதி, அரை, సగం, అర, kalahati, kalahating, آدھا, آدھی, آدھے
thing:
- box, carton, case | 盒子, 箱子, 盒, 箱, ボックス, 상자, 박스, boîte, caja, caixa, صندوق, علبة, กล่อง, hộp, kiste, schachtel,
  box, scatola, коробка, ящик, kutu, doos, pudełko, pudło, डिब्बा, बक्सा, kotak, kardus, låda, ask, krabice, krabička,
  κουτί, קופסה, ארגז, جعبه, laatikko, rasia, doboz, cutie, বাক্স, кутия, кашон, capsa, kasse, æske, બોક્સ, ખોખું,
  ડબ્બો, kutija, खोका, बॉक्स, डबा, eske, boks, ਡੱਬਾ, ਬਕਸਾ, škatuľa, krabica, кутија, sanduku, boksi, பெட்டி, பாக்ஸ்,
  పెట్టె, బాక్స్, kahon, ڈبہ, ڈبا, باکس, الصندوق, العلبة, بوكس, বাক্সে, বাক্সটা, বক্স, krabici, krabičku, krabičky,
  karton, κουτάκι, κούτα, κουτιού, cajita, estuche, جعبه رو, loota, pahvilaatikko, boite, coffret, הקופסה, קופסא,
  הקופסא, קופסת, डिब्बे, डब्बा, dobozt, dobozba, skatulya, dus, scatolina, scatolone, はこ, ケース, 케이스, doosje, pudełka,
  pudełku, pudełeczko, caixinha, estojo, cutia, cutiei, cutiuță, коробку, коробке, коробочка, коробочку, asken,
  kartongen, หีบ, กล่องใส่ของ, kutuyu, kutuya, kutunun, koli, коробці, пуделко, thùng, hộp đựng, 盒儿
- bin, tote, tub | 收纳箱, 料箱, 收納箱, 収納ボックス, 수납함, bac, contenedor, cubeta, caixa organizadora, حاوية, กระบะ, thùng,
  behälter, kasten, contenitore, контейнер, kasa, bak, pojemnik, डिब्बा, wadah, låda, короб, přepravka, box, κάδος,
  מיכל, ארגז אחסון, سطل, باکس, säilytyslaatikko, laari, tároló, ládika, ladă, container, বিন, сандъче, contenidor,
  boks, plastikkasse, ટબ, બિન, spremnik, kontejner, टब, बिन, tong, besen, kasse, plastkasse, ਟੱਬ, ਬਿਨ, kontajner,
  контејнер, сандук, pipa, beseni, தொட்டி, டப், తొట్టి, టబ్, batya, ٹب, بن, صندوق تخزين, صندوق بلاستيك, গামলা,
  টাব, boxu, úložný box, tonne, wanne, aufbewahrungsbox, κάδο, κουτί αποθήκευσης, tacho, caja organizadora, باکس
  پلاستیکی, لگن, saavi, palju, bac de rangement, caisse de rangement, גיגית, הגיגית, tárolódoboz, tárolóláda,
  lavór, boks penyimpanan, bidone, cassone, mastello, 収納ケース, 収納箱, 수납통, 리빙박스, 정리함, opbergbak, teil, kubeł, kubła,
  caixa de arrumação, cutie de depozitare, cutia de depozitare, pubelă, бак, бачок, balja, baljan, tunna, förvaringslåda,
  ถัง, กล่องเก็บของ, saklama kutusu, saklama kutusuna, kova, thùng đựng đồ, thùng nhựa, thùng chứa, 整理箱, 储物箱
- basket, hamper, laundry basket | 篮子, 筐, 籃子, かご, 籠, バスケット, 바구니, panier, corbeille, cesta, canasta, cesto, سلة,
  ตะกร้า, giỏ, rổ, korb, cestino, корзина, корзинка, sepet, mand, kosz, koszyk, टोकरी, keranjang, korg, кошик,
  koš, košík, καλάθι, סל, סלסלה, سبد, kori, kosár, coș, ঝুড়ি, кошница, кош, cistell, cistella, kurv, vasketøjskurv,
  ટોપલી, બાસ્કેટ, košara, košarica, टोपली, बास्केट, bakul, raga, skittentøyskurv, ਟੋਕਰੀ, kôš, корпа, корпица,
  kikapu, tenga, கூடை, బుట్ట, గంప, buslo, ٹوکری, باسکٹ, السلة, سبت, السبت, باسكت, ঝুড়িতে, ঝুড়িটা, বাস্কেট, koše,
  košíku, körbchen, körberl, wäschekorb, καλαθάκι, πανέρι, καλαθιού, canasto, زنبیل, سبدو, koriin, korista, pyykkikori,
  panière, bannette, הסל, הסלסלה, סלסילה, डलिया, टोकरे, kosarat, kosárba, szennyeskosár, keranjang cucian, canestro,
  カゴ, 바스켓, 소쿠리, 빨래 바구니, mandje, korf, wasmand, kosza, koszyka, cestinha, balaio, coșul, coșului, coșuleț, корзину,
  корзине, корзинку, korgen, tvättkorg, tvättkorgen, กระจาด, เข่ง, ตะกร้าผ้า, sepeti, sepete, sepetin, çamaşır
  sepeti, кошика, sọt, giỏ đồ, 筐子
- bag, sack, pouch, tote | 袋子, 包, 袋, バッグ, かばん, 가방, 봉투, 봉지, sac, sachet, bolsa, saco, sacola, كيس, حقيبة, ถุง,
  กระเป๋า, túi, tasche, tüte, beutel, borsa, sacchetto, сумка, пакет, мешок, çanta, torba, poşet, tas, zak, torebka,
  थैला, बैग, थैली, kantong, påse, väska, мішок, taška, sáček, τσάντα, σακούλα, תיק, שקית, کیف, کیسه, laukku, kassi,
  pussi, táska, zacskó, szatyor, geantă, pungă, sacoșă, ব্যাগ, থলে, торба, плик, bossa, pose, taske, થેલી, બેગ,
  vrećica, पिशवी, बॅग, beg, karung, ਥੈਲਾ, ਬੈਗ, ਝੋਲਾ, vrecko, кеса, mfuko, begi, பை, பேக், సంచి, బ్యాగ్, supot,
  تھیلا, تھیلی, بیگ, شنطة, الحقيبة, شكارة, ব্যাগে, থলি, tašku, pytel, pytlík, igelitku, sackerl, σακουλάκι, σάκο,
  bolsita, bolso, ساک, نایلون, pussiin, kassiin, pochette, cabas, pochon, השקית, התיק, थैले, zacsi, kresek, kantung,
  busta, sacco, ポーチ, 파우치, zakje, tasje, torbę, torby, worek, reklamówkę, saquinho, punga, sacoșa, сумку, мешочек,
  påsen, kasse, väskan, กระสอบ, ย่าม, çantayı, poşete, торбу, bịch, bao, túi xách, 兜子, 包包, 提袋
- bottle, flask | 瓶子, 瓶, ボトル, ペットボトル, 병, bouteille, flacon, botella, garrafa, زجاجة, قنينة, قارورة, ขวด, chai,
  flasche, bottiglia, бутылка, şişe, fles, butelka, बोतल, botol, flaska, пляшка, láhev, lahev, μπουκάλι, בקבוק,
  بطری, pullo, palack, üveg, sticlă, বোতল, бутилка, шише, ampolla, flaske, બોટલ, બાટલી, boca, flaša, बाटली, बॉटल,
  ਬੋਤਲ, fľaša, fľaška, флаша, боца, chupa, பாட்டில், புட்டி, సీసా, బాటిల్, bote, botelya, بوتل, الزجاجة, إزازة,
  বোতলটা, বোতলের, শিশি, flašku, lahvičku, fläschchen, pulle, buddel, μπουκαλάκι, φιάλη, μπουκάλα, botellita, botellín,
  شیشه, pullon, pulloon, puteli, gourde, הבקבוק, בקבוקון, शीशी, üveget, flakon, botolnya, bottiglietta, flacone,
  boccetta, ビン, 물병, 보틀, 페트병, flesje, butelkę, butelce, flaszkę, buteleczkę, garrafinha, sticla, sticlei, sticluță,
  бутылку, бутылочка, бутылочку, флакон, flaskan, flaskor, ขวดน้ำ, กระบอกน้ำ, şişeyi, şişeye, şişenin, şişesini,
  пляшку, пляшці, пляшечку, chai nước, bình nước, 瓶儿, 水瓶
- jar, pot | 罐子, 玻璃罐, 瓶, 유리병, 단지, bocal, pot, frasco, tarro, pote, برطمان, مرطبان, โหล, กระปุก, lọ, hũ, einmachglas,
  schraubglas, barattolo, vasetto, банка, kavanoz, słoik, जार, मर्तबान, toples, stoples, burk, слоїк, zavařovačka,
  zavařovací sklenice, βάζο, βαζάκι, צנצנת, شیشه مربا, بانکه, purkki, lasipurkki, befőttesüveg, borcan, বয়াম,
  জার, буркан, flascó, krukke, syltetøjsglas, બરણી, જાર, staklenka, tegla, बरणी, balang, syltetøyglass, ਮਰਤਬਾਨ,
  ਜਾਰ, zaváraninový pohár, dóza, тегла, jari, gudulia, ஜாடி, ஜார், జాడీ, జార్, garapon, مرتبان, جار, البرطمان,
  قطرميز, বয়ামে, বৈয়াম, zavařovačku, zavařovací sklenici, marmeladenglas, weckglas, bote, شیشه, purkkiin, purnukka,
  bocaux, הצנצנת, צנצנות, बरनी, befőttesüveget, dunsztosüveg, bödön, toplesnya, ジャー, 広口瓶, ガラス瓶, 保存瓶, 항아리, potje,
  bokaal, weckpot, słoika, słoiczek, słój, boião, potinho, borcanul, borcanului, borcănel, банку, баночка, баночку,
  burken, glasburk, glasburken, ขวดโหล, โถ, kavanozu, kavanoza, kavanozun, банці, lọ thủy tinh, hủ, 广口瓶, 廣口瓶
- can, tin | 罐头, 易拉罐, 罐, 缶, 缶詰, 캔, 깡통, 통조림, canette, boîte de conserve, lata, علبة, กระป๋อง, lon, dose, büchse,
  lattina, scatoletta, банка, teneke, konserve, blik, blikje, puszka, कैन, kaleng, burk, konservburk, бляшанка,
  консерва, plechovka, konzerva, κονσέρβα, κουτάκι, פחית, קופסת שימורים, قوطی, کنسرو, tölkki, konzerv, konzervdoboz,
  conservă, doză, ক্যান, কৌটা, кенче, llauna, dåse, કેન, ટીન, limenka, कॅन, टिन, boks, hermetikkboks, ਕੈਨ, ਟੀਨ,
  лименка, конзерва, kopo, mkebe, கேன், டின், క్యాన్, టిన్, کین, ٹین, علبة معدنية, تنكة, كانز, قوطي, টিন, ক্যানটা,
  plechovku, plechovce, konzervu, konservendose, κονσερβοκούτι, τενεκεδάκι, latita, lata de conserva, قوطی کنسرو,
  säilykepurkki, tölkin, säilyketölkki, conserve, cannette, הפחית, टीन, konzervet, fémdoboz, kalengnya, latta,
  カン, 空き缶, conservenblik, puszkę, puszce, konserwę, latinha, enlatado, conserva, doza, жестянка, жестянку, консервную
  банку, банку, konservburken, plåtburk, burken, ป๋อง, กะป๋อง, konserveyi, teneke kutu, бляшанку, консервну банку,
  консерву, đồ hộp, hộp thiếc, 罐頭, 鋁罐
- container, tub, canister | 容器, 入れ物, 용기, 통, récipient, contenant, recipiente, contenedor, envase, وعاء, حاوية,
  ภาชนะ, hộp đựng, behälter, gefäß, contenitore, контейнер, ёмкость, kap, bakje, pojemnik, डिब्बा, कंटेनर, wadah,
  behållare, ємність, nádoba, dóza, δοχείο, τάπερ, מיכל, ظرف, astia, säiliö, tartály, edény, recipient, caserolă,
  পাত্র, কন্টেইনার, съд, envàs, beholder, bøtte, ડબ્બો, કન્ટેનર, posuda, spremnik, डबा, bekas, ਕੰਟੇਨਰ, ਡੱਬਾ, посуда,
  chombo, kontena, டப்பா, கொள்கலன், డబ్బా, కంటైనర్, lalagyan, sisidlan, کنٹینر, ڈبہ, حافظة, علبة, الوعاء, الحاوية,
  কৌটো, কৌটা, ডিব্বা, nádobu, dózu, nádobku, tupperdose, behältnis, ταπεράκι, táper, tupper, ظرف دردار, دبه, rasia,
  rasiaan, tupperware, barquette, המיכל, קופסת פלסטיק, डब्बा, डब्बे, कनस्तर, tároló, tárolóba, tárolóedény, kontainer,
  wadahnya, vaschetta, タッパー, キャニスター, 반찬통, 밀폐용기, bewaardoos, bus, pojemnika, pojemniczek, vasilha, tapoer, recipientul,
  caserola, судок, лоточек, behållaren, bytta, byttan, ทัปเปอร์แวร์, กล่องใส่อาหาร, kabı, kaba, saklama kabı,
  судочок, đồ đựng, hộp nhựa, 保鲜盒, 保鮮盒
- crate | 板条箱, 木箱, クレート, 궤짝, 나무 상자, caisse, cageot, caja, caixote, engradado, صندوق, ลัง, thùng gỗ, sọt, kiste,
  kasten, cassa, cassetta, ящик, kasa, sandık, krat, kist, skrzynka, पेटी, क्रेट, peti, låda, bedna, přepravka,
  καφάσι, κιβώτιο, τελάρο, ארגז, puulaatikko, láda, rekesz, ladă, lădiță, ক্রেট, щайга, каса, caixa, caixó, kasse,
  trækasse, ક્રેટ, પેટી, sanduk, gajba, peti kayu, trekasse, ਕਰੇਟ, ਪੇਟੀ, debna, prepravka, гајба, сандук, kreti,
  கிரேட், மரப்பெட்டி, క్రేట్, kaha, کریٹ, پیٹی, سحارة, قفص, صندوق خشب, পেটি, přepravku, bednu, bedýnku, steige,
  harass, κασόνι, huacal, jaba, caja de fruta, جعبه میوه, جعبه چوبی, juomakori, pullokori, cagette, הארגז, ארגז
  עץ, ládát, ládába, kerat, コンテナ, 크레이트, kratje, kistje, skrzynkę, skrzynki, skrzynce, skrzynię, lada, navetă,
  ящичек, решётчатый ящик, back, backen, trälåda, trälådan, ลังไม้, ลังพลาสติก, kasayı, kasaya, ящичок, két, sóng
  nhựa, 板條箱, 周转箱
- bucket, pail | 桶, 水桶, バケツ, 양동이, seau, cubeta, balde, دلو, سطل, ถัง, xô, eimer, secchio, ведро, kova, emmer,
  wiadro, बाल्टी, ember, hink, відро, kbelík, kýbl, κουβάς, דלי, ämpäri, sanko, vödör, găleată, বালতি, кофа, galleda,
  cubell, spand, ડોલ, બાલદી, kanta, बादली, baldi, bøtte, spann, ਬਾਲਟੀ, vedro, kýbeľ, канта, ndoo, வாளி, பக்கெட்,
  బకెట్, బాల్చీ, timba, بالٹی
- tray | 托盘, 托盤, トレー, トレイ, お盆, 쟁반, 트레이, plateau, bandeja, charola, tabuleiro, صينية, ถาด, khay, mâm, tablett,
  vassoio, поднос, лоток, tepsi, dienblad, taca, ट्रे, nampan, baki, bricka, таця, піднос, tác, podnos, δίσκος,
  מגש, سینی, tarjotin, tálca, tavă, ট্রে, табла, safata, bakke, ટ્રે, pladanj, tacna, तबक, dulang, talam, brett,
  serveringsbrett, ਟਰੇ, ਟ੍ਰੇ, tácka, послужавник, тацна, trei, sinia, ட்ரே, தாம்பாளம், ట్రే, bandeha, ٹرے, طشت,
  الصينية, صنية, تبسي, ট্রেতে, ট্রেটা, ট্রের, tácu, tácek, serviertablett, servierbrett, δίσκο, δισκάκι, azafate,
  پتنوس, مجمعه, tarjottimelle, tarjottimen, tarjottimelta, plateaux, cabaret, המגש, מגשית, सर्विंग ट्रे, tálcát,
  tálcára, vassoietto, おぼん, schenkblad, tacę, tacy, tacka, tackę, tava, tăvii, tăviță, подносик, brickan, ถาดรอง,
  ถาดเสิร์ฟ, tepsiyi, tepsiye, tepsinin, тацю, таці, khay đựng, 餐托, 茶盘
- trash can, bin, garbage can, rubbish bin, dustbin, wastebasket, trash | 垃圾桶, 垃圾箱, ゴミ箱, ごみ箱, 쓰레기통, 휴지통, poubelle,
  papelera, basurero, cubo de basura, lixeira, caixote do lixo, سلة المهملات, سلة القمامة, ถังขยะ, thùng rác,
  mülleimer, papierkorb, abfalleimer, pattumiera, cestino, мусорное ведро, урна, мусорка, çöp kutusu, çöp kovası,
  prullenbak, vuilnisbak, kosz na śmieci, śmietnik, कूड़ेदान, डस्टबिन, tempat sampah, tong sampah, soptunna, papperskorg,
  смітник, відро для сміття, odpadkový koš, popelnice, σκουπιδοτενεκές, κάδος σκουπιδιών, פח, פח אשפה, سطل زباله,
  سطل آشغال, roskis, roskakori, szemetes, kuka, coș de gunoi, pubelă, ডাস্টবিন, ময়লার ঝুড়ি, кош за боклук, боклук,
  paperera, escombraries, brossa, skraldespand, papirkurv, કચરાપેટી, ડસ્ટબિન, kanta za smeće, smeće, कचरापेटी,
  कचऱ्याचा डबा, bakul sampah, søppelbøtte, søppelkasse, ਕੂੜੇਦਾਨ, ਡਸਟਬਿਨ, odpadkový kôš, kôš, канта за смеће, ђубре,
  pipa la taka, pipa la takataka, குப்பைத் தொட்டி, குப்பைத்தொட்டி, చెత్తబుట్ట, డస్ట్ బిన్, basurahan, کوڑے دان,
  کچرے دان, ڈسٹ بن
- carton | 纸盒, 纸箱, 紙パック, 段ボール, 종이팩, carton, cartón, caixa, كرتونة, กล่องกระดาษ, hộp giấy, karton, cartone, коробка,
  koli, pak, कार्टन, kardus, kartong, картонна коробка, χαρτόκουτο, κούτα, קרטון, کارتن, pahvilaatikko, kartonki,
  kartondoboz, cutie de carton, কার্টন, картонена кутия, кашон, bric, cartró, કાર્ટન, tetrapak, ਕਾਰਟਨ, kartón,
  картон, тетрапак, katoni, அட்டைப்பெட்டி, கார்ட்டன், అట్టపెట్టె, కార్టన్, کارٹن, الكرتونة, كرتون, কার্টুন, পিচবোর্ডের
  বাক্স, kartonu, tetrapack, χάρτινο κουτί, χάρτινη συσκευασία, brik, tetrabrik, tetra pak, کارتون, پاکت, tetra,
  pahvitölkki, brique, briquette, berlingot, הקרטון, गत्ते का डिब्बा, गत्ते के डिब्बे, kartont, kotak karton,
  brick, カートン, 紙箱, 종이 상자, 우유갑, kartonik, caixinha, embalagem longa vida, cutia de carton, картонную коробку, картонный
  пакет, kartongen, tetran, ลังกระดาษ, karton kutu, картонну коробку, картонний пакет, thùng giấy, thùng các tông,
  thùng carton, 紙盒, 利樂包
- packet, pack, package, sachet | 小包, 包装袋, パック, 小袋, 봉지, 팩, paquet, sachet, paquete, pacote, عبوة, ซอง, ห่อ, gói,
  packung, päckchen, pacchetto, confezione, пачка, упаковка, paket, pakje, paczka, opakowanie, पैकेट, bungkus,
  förpackning, пакетик, balíček, sáček, πακέτο, φακελάκι, חפיסה, שקיק, پاکت, بسته, pakkaus, tasak, pachet, pliculeț,
  প্যাকেট, пакет, пакетче, sobret, pakke, પેકેટ, પડીકું, paketić, pakiranje, पॅकेट, पुडा, peket, ਪੈਕਟ, ਪੈਕੇਟ,
  vrecúško, паковање, кесица, pakiti, paketi, பாக்கெட், பொட்டலம், ప్యాకెట్, పొట్లం, pakete, پیکٹ, پڑیا, باكيت,
  باكو, العبوة, প্যাকেটটা, প্যাক, মোড়ক, balení, pytlík, packerl, tütchen, πακετάκι, συσκευασία, paquetito, sobrecito,
  ساشه, paketti, paketin, pakkauksen, emballage, חבילה, החבילה, אריזה, पैक, पुड़िया, पाउच, csomag, csomagot, tasakot,
  kemasan, saset, bungkusan, bustina, pacco, パッケージ, 包み, 패킷, 꾸러미, verpakking, zakje, pakket, paczkę, saszetkę,
  paczuszkę, pacotinho, sachê, saqueta, pachetul, pachețel, пачку, упаковку, paketet, förpackningen, แพ็ค, แพ็ก,
  paketini, ambalaj, пакунок, gói nhỏ, bịch nhỏ, 包裝袋
- parcel, package | 包裹, 快递, 小包, 荷物, 소포, 택배, colis, paquete, encomenda, pacote, طرد, พัสดุ, bưu kiện, paket, pacco,
  посылка, koli, pakket, paczka, पार्सल, посилка, пакунок, balík, zásilka, δέμα, חבילה, بسته پستی, مرسوله, paketti,
  csomag, colet, পার্সেল, колет, пратка, paquet, pakke, postpakke, પાર્સલ, pošiljka, bungkusan, ਪਾਰਸਲ, zásielka,
  пакет, пошиљка, kifurushi, பார்சல், పార్సెల్, పార్శిల్, parsela, پارسل
- vase | 花瓶, 꽃병, 화병, vase, jarrón, florero, vaso, مزهرية, แจกัน, bình hoa, lọ hoa, ваза, vazo, vaas, wazon, फूलदान,
  vas, váza, βάζο, ανθοδοχείο, אגרטל, گلدان, maljakko, vaasi, vază, ফুলদানি, gerro, ફૂલદાની, vaza, फुलदाणी, pasu,
  pasu bunga, ਫੁੱਲਦਾਨ, ਗੁਲਦਾਨ, вазна, chombo cha maua, jagi la maua, பூச்சாடி, பூஜாடி, ఫ్లవర్ వాజ్, పూల కూజా,
  plorera
- flowerpot, plant pot, planter, pot | 花盆, 植木鉢, 화분, pot de fleurs, maceta, vaso, أصيص, กระถาง, chậu hoa, chậu
  cây, blumentopf, цветочный горшок, горшок, saksı, bloempot, doniczka, गमला, pot bunga, kruka, blomkruka, вазон,
  горщик, květináč, γλάστρα, עציץ, گلدان, kukkaruukku, ruukku, virágcserép, cserép, ghiveci, টব, ফুলের টব, саксия,
  test, torreta, urtepotte, potte, કૂંડું, કુંડું, tegla za cvijeće, lončanica, कुंडी, pasu pokok, pasu, blomsterpotte,
  ਗਮਲਾ, kvetináč, črepník, саксија, chungu cha maua, பூந்தொட்டி, செடித்தொட்டி, కుండీ, పూలకుండీ, paso, masetera,
  گملا, گملہ
- lid, cover, top | 盖子, 蓋子, 盖, 蓋, ふた, フタ, 뚜껑, couvercle, tapa, tampa, غطاء, ฝา, nắp, vung, deckel, coperchio,
  крышка, kapak, deksel, pokrywka, wieczko, ढक्कन, tutup, lock, кришка, víko, poklice, καπάκι, מכסה, درپوش, درب
  ظرف, kansi, fedő, fedél, capac, ঢাকনা, капак, tapadora, låg, ઢાંકણું, ઢાંકણ, poklopac, झाकण, penutup, tudung,
  lokk, ਢੱਕਣ, pokrievka, veko, поклопац, mfuniko, kifuniko, மூடி, మూత, takip, ڈھکن, ڈھکنا, الغطاء, غطا, الغطا,
  غطاية, ঢাকনি, ঢাকনাটা, ছিপি, víčko, poklička, pokličku, abdeckung, verschluss, σκέπασμα, κάλυμμα, tapadera,
  tapita, سرپوش, در ظرف, kannen, kantta, capuchon, המכסה, כיסוי, הכיסוי, ढकना, कवर, fedőt, kupak, tutupnya, coperchietto,
  tappo, カバー, 덮개, 커버, dekseltje, dop, pokrywkę, przykrywkę, nakrętkę, tampinha, capacul, capacului, крышку, крышке,
  крышечка, крышечку, locket, ฝาปิด, ฝาครอบ, kapağı, kapağını, kapağın, кришку, кришці, покришку, накривку, nắp
  đậy, 盖儿
- cap, bottle cap, top | 瓶盖, 瓶蓋, キャップ, 병뚜껑, 마개, bouchon, capuchon, tapón, tampa, tampinha, غطاء, سدادة, ฝาขวด,
  nắp chai, kappe, verschluss, tappo, крышка, колпачок, kapak, dop, nakrętka, ढक्कन, tutup botol, kork, ковпачок,
  кришечка, víčko, uzávěr, πώμα, τάπα, פקק, در بطری, سرپوش, korkki, kupak, căpăcel, ছিপি, капачка, тапа, tap,
  kapsel, prop, બૂચ, ઢાંકણું, čep, बूच, टोपण, penutup botol, tudung botol, ਢੱਕਣ, ਕੈਪ, vrchnák, uzáver, чеп, затварач,
  kizibo, kifuniko, மூடி, பாட்டில் மூடி, సీసా మూత, బిరడా, tansan, takip ng bote, ڈھکن, کیپ
- rack, stand | 架子, 支架, ラック, 거치대, 랙, support, étagère, estante, soporte, suporte, حامل, رف, ชั้นวาง, giá đỡ, kệ,
  gestell, ständer, rastrelliera, стойка, стеллаж, raf, rek, stojak, रैक, rak, ställ, стійка, стелаж, stojan,
  regál, σχάρα, ραφιέρα, מתקן, מעמד, رک, قفسه, teline, állvány, rastel, stativ, র‍্যাক, suport, રેક, સ્ટેન્ડ,
  stalak, रॅक, स्टँड, ਰੈਕ, ਸਟੈਂਡ, сталак, raki, stendi, ரேக், ஸ்டாண்ட், రాక్, స్టాండ్, patungan, ریک, اسٹینڈ,
  ستاند, الحامل, راك, র‍্যাকে, স্ট্যান্ড, stojánek, odkapávač, ablage, βάση, σταντ, πιατοθήκη, rejilla, escurridor,
  escurreplatos, پایه, استند, آبچکان, telineeseen, telineelle, telineen, égouttoir, râtelier, présentoir, המתקן,
  סטנד, स्टैंड, állványra, rács, dudukan, penyangga, supporto, scolapiatti, スタンド, 水切りラック, 받침대, 건조대, rekje, standaard,
  stojaku, suszarkę, ociekacz, escorredor, suportul, стойку, подставка, подставку, сушилку, ställning, ställningen,
  stället, diskställ, ตะแกรง, ขาตั้ง, ที่คว่ำจาน, แร็ค, stant, standa, bulaşıklık, askılık, стійку, підставка,
  підставку, сушарку, giá, giá úp, giàn, 沥水架, 瀝水架
- holder, caddy, organizer | 支架, ホルダー, 홀더, 꽂이, support, soporte, suporte, حامل, ที่วาง, giá đỡ, halter, halterung,
  supporto, держатель, подставка, tutucu, houder, uchwyt, होल्डर, dudukan, hållare, тримач, підставка, držák,
  θήκη, βάση, מחזיק, מעמד, نگهدارنده, پایه, pidike, pidin, tartó, suport, হোল্ডার, поставка, органайзер, organitzador,
  હોલ્ડર, držač, organizator, pemegang, ਹੋਲਡਰ, držiak, organizér, држач, kishikilio, kishikio, ஹோல்டர், தாங்கி,
  హోల్డర్, lagayan, ہولڈر, حمالة, منظم, المنظم, হোল্ডারে, অর্গানাইজার, pořadač, köcher, οργανωτής, οργανωτή, organizador,
  portaobjetos, هولدر, نظم دهنده, pidikkeeseen, lokerikko, organiseur, range-tout, המחזיק, ארגונית, ऑर्गनाइज़र,
  tartóba, rendszerező, portaoggetti, organizzatore, 小物入れ, キャディ, オーガナイザー, 정리대, 캐디, houdertje, przybornik, porta-objetos,
  porta-trecos, organizatorul, подставку, hållaren, ที่ใส่, ที่เสียบ, กล่องจัดระเบียบ, düzenleyici, підставку,
  ống đựng, đế giữ, khay chia ngăn, ống cắm, 收纳盒, 收納盒, 收纳架, 托架
- backpack, rucksack, knapsack | 背包, 书包, リュック, バックパック, 배낭, 백팩, sac à dos, mochila, حقيبة ظهر, เป้, ba lô, rucksack,
  zaino, рюкзак, sırt çantası, rugzak, plecak, बस्ता, बैकपैक, ransel, ryggsäck, наплічник, batoh, σακίδιο, תרמיל,
  תיק גב, کوله‌پشتی, کوله, reppu, hátizsák, rucsac, ghiozdan, ব্যাকপ্যাক, раница, motxilla, rygsæk, દફતર, બેકપેક,
  ruksak, naprtnjača, दप्तर, बॅकपॅक, beg galas, beg sandang, ryggsekk, sekk, ਬਸਤਾ, ਪਿੱਠੂ ਬੈਗ, ранац, руксак, begi
  la mgongoni, mkoba wa mgongoni, முதுகுப்பை, பேக்பேக், బ్యాక్‌ప్యాక్, స్కూల్ బ్యాగ్, بستہ, بیک پیک
- suitcase, case, luggage | 行李箱, 手提箱, スーツケース, 여행 가방, 캐리어, valise, maleta, valija, mala, حقيبة سفر, กระเป๋าเดินทาง,
  va li, koffer, valigia, чемодан, bavul, valiz, walizka, सूटकेस, koper, resväska, валіза, kufr, βαλίτσα, מזוודה,
  چمدان, matkalaukku, bőrönd, valiză, geamantan, স্যুটকেস, куфар, kuffert, સૂટકેસ, kofer, kovčeg, सुटकेस, beg
  pakaian, bagasi, koffert, ਸੂਟਕੇਸ, ਅਟੈਚੀ, kufor, кофер, sanduku la nguo, begi la safari, சூட்கேஸ், సూట్‌కేస్,
  సూట్కేసు, bagahe, سوٹ کیس, اٹیچی
- tube | 管子, 软管, チューブ, 튜브, tube, tubo, bisnaga, أنبوب, หลอด, ống, tuýp, röhre, tubetto, тюбик, трубка, tüp, buis,
  tubka, ट्यूब, tabung, tub, tuba, trubka, σωληνάριο, σωλήνας, שפופרת, צינור, لوله, تیوب, putki, tuubi, tubus,
  cső, টিউব, নল, туба, тръба, rør, ટ્યુબ, નળી, cijev, नळी, tiub, ਟਿਊਬ, rúrka, цев, tyubu, mrija, டியூப், ట్యూబ్,
  గొట్టం, ٹیوب, نلکی
- thermos, flask, vacuum flask | 保温杯, 保温瓶, 魔法瓶, 水筒, 보온병, thermos, termo, garrafa térmica, ترمس, กระติกน้ําร้อน,
  bình giữ nhiệt, phích, thermoskanne, термос, termos, thermosfles, थर्मस, termoska, θερμός, תרמוס, فلاسک, termospullo,
  termosz, ফ্লাস্ক, থার্মোস, termokande, termoflaske, થર્મોસ, termosica, थर्मास, ਥਰਮਸ, chupa ya chai, themosi,
  பிளாஸ்க், தெர்மாஸ், ఫ్లాస్క్, థర్మాస్, تھرماس, تھرمس
- toolbox, tool chest | 工具箱, 道具箱, 공구함, 공구 상자, boîte à outils, caja de herramientas, caixa de ferramentas, صندوق
  أدوات, กล่องเครื่องมือ, hộp dụng cụ, werkzeugkasten, cassetta degli attrezzi, ящик для инструментов, alet çantası,
  gereedschapskist, skrzynka narzędziowa, टूलबॉक्स, kotak perkakas, verktygslåda, ящик для інструментів, kufr
  na nářadí, bedna na nářadí, εργαλειοθήκη, ארגז כלים, جعبه ابزار, työkalupakki, szerszámosláda, cutie de scule,
  trusă de scule, টুলবক্স, кутия за инструменти, caixa d'eines, værktøjskasse, ટૂલબોક્સ, kutija za alat, kotak
  alatan, verktøykasse, ਟੂਲਬਾਕਸ, kufrík na náradie, debna na náradie, кутија за алат, sanduku la zana, sanduku
  la vifaa, கருவிப்பெட்டி, டூல் பாக்ஸ், టూల్ బాక్స్, పనిముట్ల పెట్టె, ٹول باکس
- lunchbox, lunch box, bento box | 饭盒, 便当盒, 弁当箱, 도시락통, boîte à lunch, fiambrera, lonchera, marmita, lancheira,
  علبة غداء, กล่องข้าว, hộp cơm, brotdose, portapranzo, ланчбокс, beslenme çantası, broodtrommel, śniadaniówka,
  टिफिन, kotak bekal, matlåda, svačinový box, krabička na svačinu, δοχείο φαγητού, קופסת אוכל, ظرف غذا, eväsrasia,
  uzsonnásdoboz, ételdoboz, cutie de prânz, টিফিন বক্স, লাঞ্চবক্স, кутия за обяд, кутия за храна, carmanyola,
  tàper, madkasse, ટિફિન, લંચબોક્સ, kutija za užinu, kutija za ručak, जेवणाचा डबा, bekas bekal, matboks, ਟਿਫ਼ਨ,
  ਲੰਚ ਬਾਕਸ, desiatový box, obedár, кутија за ужину, кутија за ручак, kisanduku cha chakula, kontena la chakula,
  டிபன் பாக்ஸ், லஞ்ச் பாக்ஸ், లంచ్ బాక్స్, టిఫిన్ బాక్స్, baunan, لنچ باکس, ٹفن
- cup, teacup, mug | 杯子, 杯, 茶杯, カップ, コップ, 컵, 잔, tasse, gobelet, taza, vaso, xícara, chávena, copo, كوب, فنجان,
  ถ้วย, แก้ว, cốc, tách, ly, becher, tazza, tazzina, чашка, стаканчик, fincan, bardak, kopje, beker, filiżanka,
  kubek, कप, प्याला, cangkir, kopp, горнятко, šálek, kelímek, φλιτζάνι, κύπελλο, כוס, ספל, kuppi, csésze, ceașcă,
  কাপ, পেয়ালা, чаша, tassa, kop, tekop, કપ, šalica, cawan, tekopp, ਕੱਪ, ਪਿਆਲੀ, šálka, шоља, шољица, kikombe,
  கோப்பை, கப், కప్పు, కప్, tasa, کپ, پیالی, الكوب, الفنجان, كباية, কাপটা, কাপে, šálku, hrníček, hrneček, tässchen,
  teetasse, φλυτζάνι, φλιτζανάκι, tacita, pocillo, فنجون, استکان, kupin, kuppiin, teekuppi, tasse à thé, הכוס,
  הספל, ספלון, प्याली, प्याले, csészét, csészébe, teáscsésze, cangkirnya, cangkir teh, tazza da tè, ティーカップ, 湯のみ,
  찻잔, theekopje, filiżankę, filiżance, filiżanki, xicrinha, ceașca, ceștii, ceșcuță, чашку, чашке, чашечка, чашечку,
  koppen, tekoppen, ถ้วยชา, จอก, fincanı, fincana, fincanın, чашці, філіжанку, tách trà, 杯儿
- mug, cup, coffee cup | 马克杯, 馬克杯, 杯子, マグカップ, マグ, 머그잔, 머그컵, mug, tasse, taza, caneca, كوب, แก้วมัค, cốc, becher,
  tazza, кружка, kupa, mok, kubek, मग, cangkir, mugg, кухоль, hrnek, hrneček, κούπα, ספל, ماگ, لیوان دسته‌دار,
  muki, bögre, cană, মগ, чаша, чаша с дръжка, tassa gran, tassa de cafè, krus, kaffekop, મગ, šalica, krigla, kole,
  kaffekopp, ਮੱਗ, hrnček, шоља, кригла, magi, kikombe, குவளை, மக், మగ్, మగ్గు, مگ, مج, المج, مغ, ماج, মগটা, মগে,
  মগের, hrnku, hrníček, kaffeebecher, haferl, häferl, κούπας, κούπες, tazón, taza de café, jarro, mukin, mukiin,
  kahvimuki, tasse à café, chope, הספל, מאג, המאג, मग्गा, कॉफी मग, bögrét, bögrébe, gelas mug, tazzona, tazza
  da caffè, boccale, コーヒーカップ, 머그, 커피잔, beker, koffiemok, kubka, kubku, kubeczek, canequinha, caneco, cana, cănii,
  căniță, кружку, кружке, кружечка, кружечку, muggen, kaffemugg, kaffemuggen, แก้วกาแฟ, ถ้วยกาแฟ, แก้วมีหู, kupayı,
  kupaya, kupa bardak, kupanın, горня, горнятко, ca, cốc có quai, ly sứ, cốc cà phê, 咖啡杯, 茶缸
- glass, tumbler, drinking glass, cup | 玻璃杯, グラス, コップ, 유리잔, 유리컵, verre, vaso, copo, كأس, แก้ว, ly, cốc, glas,
  bicchiere, стакан, bardak, szklanka, गिलास, gelas, склянка, sklenice, sklenička, ποτήρι, כוס, لیوان, استکان,
  lasi, juomalasi, pohár, pahar, গ্লাস, чаша, стъклена чаша, got, vas, drikkeglas, ગ્લાસ, પ્યાલો, čaša, ग्लास,
  पेला, drikkeglass, ਗਲਾਸ, ਗਿਲਾਸ, glasi, bilauri, டம்ளர், கிளாஸ், గ్లాసు, గ్లాస్, baso, گلاس, كاسة, كوباية, الكأس,
  قلاص, গেলাস, গ্লাসটা, গ্লাসে, sklenici, skleničku, sklenku, trinkglas, wasserglas, gläschen, ποτηράκι, νεροπότηρο,
  vasito, copa, گیلاس, lasin, lasiin, verre à eau, godet, הכוס, כוס זכוכית, כוסית, poharat, pohárba, üvegpohár,
  gelasnya, gelas kaca, bicchierino, calice, タンブラー, 글라스, 물잔, glaasje, drinkglas, szklankę, szklance, szklaneczkę,
  kieliszek, copinho, paharul, paharului, păhărel, стаканчик, бокал, glaset, dricksglas, แก้วน้ำ, แก้วใส, bardağı,
  bardağa, bardağın, su bardağı, склянку, склянці, келих, cốc thủy tinh, ly thủy tinh, li, 水杯, 玻璃杯子
- wine glass, wineglass, goblet | 酒杯, 高脚杯, ワイングラス, 와인잔, verre à vin, copa, taça, كأس نبيذ, แก้วไวน์, ly rượu,
  weinglas, calice, бокал, фужер, kadeh, wijnglas, kieliszek, वाइन गिलास, gelas anggur, vinglas, келих, sklenice
  na víno, ποτήρι κρασιού, כוס יין, جام, جام شراب, viinilasi, borospohár, pahar de vin, ওয়াইন গ্লাস, чаша за
  вино, винена чаша, વાઇન ગ્લાસ, čaša za vino, vinska čaša, वाइन ग्लास, gelas wain, vinglass, ਵਾਈਨ ਗਲਾਸ, pohár
  na víno, vínový pohár, винска чаша, glasi ya mvinyo, glasi ya divai, ஒயின் கிளாஸ், மதுக்கோப்பை, వైన్ గ్లాసు,
  kopita, وائن گلاس
- bowl, dish | 碗, ボウル, お椀, 茶碗, 그릇, 사발, bol, saladier, cuenco, tazón, tigela, وعاء, سلطانية, زبدية, ชาม, ถ้วย,
  bát, tô, chén, schüssel, schale, ciotola, scodella, миска, чаша, kase, kâse, kom, schaal, miska, कटोरा, कटोरी,
  mangkuk, mangkok, skål, піала, mísa, μπολ, קערה, קערית, کاسه, پیاله, kulho, tál, tálka, castron, বাটি, купа,
  купичка, વાટકો, વાટકી, બાઉલ, zdjela, zdjelica, वाटी, वाडगा, बाऊल, bolle, ਕੌਲੀ, ਕਟੋਰਾ, ਕਟੋਰੀ, misa, чинија, здела,
  bakuli, கிண்ணம், பவுல், గిన్నె, బౌల్, پیالہ, کٹورا, کٹوری, طاسة, الوعاء, বাটিটা, বাটিতে, বাটির, misku, misce,
  mísu, mističku, schälchen, schüsselchen, μπολάκι, μπωλ, γαβάθα, کاسه رو, kippo, kulhoon, kulhon, coupelle, jatte,
  הקערה, הקערית, קערת, कटोरे, बाउल, tálat, tálba, mangkoknya, mangkuknya, ciotolina, terrina, どんぶり, 대접, 보울, kommetje,
  schaaltje, miskę, miseczka, miseczkę, cumbuca, malga, tigelinha, bolul, castronul, миску, миске, мисочку, пиалу,
  skålen, bunke, bunken, ถ้วยแกง, ชามข้าว, kaseyi, kaseye, çanak, мисці, піалу, bát tô, 饭碗, 飯碗, 碗公
- plate, dish, platter | 盘子, 盤子, 碟子, 皿, お皿, プレート, 접시, assiette, plato, prato, طبق, صحن, จาน, đĩa, dĩa, teller,
  piatto, тарелка, tabak, bord, talerz, प्लेट, थाली, piring, tallrik, тарілка, talíř, πιάτο, צלחת, بشقاب, lautanen,
  tányér, farfurie, প্লেট, থালা, чиния, plat, plàtera, tallerken, fad, પ્લેટ, થાળી, ડિશ, tanjur, ताट, ताटली, pinggan,
  fat, ਪਲੇਟ, ਥਾਲੀ, tanier, тањир, sahani, தட்டு, பிளேட், ప్లేట్, పళ్ళెం, پلیٹ, تھالی, الصحن, الطبق, প্লেটে, থালায়,
  talíři, talířek, tellerchen, essteller, servierplatte, πιατέλα, πιάτου, πιάτα, fuente, platón, پیش‌دستی, دیس,
  بشقابو, lautaselle, lautasen, lautaselta, הצלחת, צלחות, थाल, tányért, tányérra, lapostányér, piringnya, piatto
  piano, piatto da portata, おさら, 플레이트, 앞접시, bordje, teljoor, talloor, talerzu, talerzyk, półmisek, pratinho, travessa,
  farfuria, farfuriei, platou, тарелку, тарелке, тарелочку, блюдо, tallriken, assiett, fatet, จานข้าว, จานเปล,
  tabağı, tabağa, tabağın, tabaktaki, тарілку, тарілці, тарілочку, таріль, đĩa ăn, 餐盘
- saucer | 茶碟, 碟子, ソーサー, 受け皿, 잔 받침, soucoupe, platillo, pires, صحن فنجان, จานรอง, đĩa lót, untertasse, piattino,
  блюдце, fincan tabağı, schoteltje, spodek, तश्तरी, lepek, tefat, podšálek, talířek, πιατάκι, צלוחית, نعلبکی,
  aluslautanen, tassi, csészealj, farfurioară, পিরিচ, чинийка, platet, underkop, રકાબી, tanjurić, बशी, piring,
  asjett, ਪਿਰਚ, ਤਸ਼ਤਰੀ, podšálka, tanierik, тањирић, тацница, kisahani, சாசர், సాసర్, platito, پرچ, طشتری, صحن
  الفنجان, طبق الفنجان, পিরিচে, সসার, podšálku, unterteller, πιατελάκι, زیرفنجانی, asetti, teevati, sous-tasse,
  תחתית לספל, הצלוחית, सॉसर, पिरच, csészealjat, csészealjra, kistányér, tatakan cangkir, piring kecil, pisin,
  sottotazza, 茶托, 잔받침, 찻잔 받침, 받침 접시, 소서, schotel, ondertas, spodku, spodeczek, podstawek, farfurioara, farfurioarei,
  блюдечко, tefatet, kaffefat, จานรองแก้ว, จานรองถ้วย, çay tabağı, fincan tabağına, çay tabağına, dĩa lót, đĩa
  lót tách, 杯碟, 小碟子
- pot, saucepan, cooking pot, pan, stockpot | 锅, 鍋, 汤锅, なべ, 냄비, casserole, marmite, olla, cazuela, cacerola, panela,
  tacho, قدر, طنجرة, หม้อ, nồi, xoong, topf, kochtopf, pentola, кастрюля, tencere, pan, kookpan, garnek, पतीला,
  भगोना, panci, kastrull, gryta, каструля, hrnec, kastrol, κατσαρόλα, סיר, قابلمه, دیگ, kattila, pata, fazék,
  lábas, oală, cratiță, হাঁড়ি, পাতিল, тенджера, cassola, gryde, kasserolle, તપેલી, તપેલું, lonac, पातेले, भांडे,
  periuk, gryte, kjele, ਪਤੀਲਾ, ਪਤੀਲੀ, hrniec, kastról, шерпа, лонац, sufuria, chungu, பானை, பாத்திரம், కుండ, పాత్ర,
  kaldero, kaserola, دیگچی, پتیلا, پتیلی, حلة, القدر, كسرولة, ডেকচি, সসপ্যান, hrnce, rendlík, stieltopf, κατσαρολάκι,
  χύτρα, τέντζερη, cazo, دیگچه, kasari, kattilaan, faitout, cocotte, הסיר, קלחת, הקלחת, पतीले, भगोने, fazekat,
  lábos, pancinya, pentolino, casseruola, tegame, お鍋, 片手鍋, 솥, 남비, 편수 냄비, kookpot, steelpan, garnka, gar, rondel,
  caçarola, panelinha, oala, cratița, кастрюлю, кастрюле, кастрюльку, ковшик, kastrullen, grytan, หม้อต้ม, หม้อแกง,
  หม้อด้าม, tencereyi, tencereye, tencerenin, каструлю, каструлі, баняк, каструльку, soong, quánh, 鍋子, 湯鍋
- frying pan, pan, skillet, frypan | 平底锅, 煎锅, 炒锅, フライパン, 프라이팬, 팬, poêle, sartén, frigideira, مقلاة, กระทะ, chảo,
  pfanne, bratpfanne, padella, сковорода, сковородка, tava, koekenpan, patelnia, पैन, तवा, कड़ाही, wajan, penggorengan,
  stekpanna, сковорідка, пательня, pánev, pánvička, τηγάνι, מחבת, ماهیتابه, تابه, paistinpannu, pannu, serpenyő,
  tigaie, ফ্রাইং প্যান, কড়াই, তাওয়া, тиган, paella, pande, stegepande, તવો, ફ્રાઇંગ પેન, पॅन, kuali, kuali leper,
  stekepanne, panne, ਫਰਾਈ ਪੈਨ, ਤਵਾ, panvica, тигањ, kikaango, kikaangio, வாணலி, பேன், పెనం, పాన్, kawali, فرائی
  پین, پین, توا, المقلاة, مقلاية, طاسة, طاوة, ফ্রাইপ্যান, প্যান, pánvi, pánvičku, pfännchen, τηγανάκι, τηγανιού,
  sartenes, paila, pannulle, pannun, poele, poêlon, sauteuse, המחבת, מחבת טיגון, फ्राइंग पैन, serpenyőt, serpenyőbe,
  palacsintasütő, teflon, padellino, padellina, スキレット, 炒め鍋, 후라이팬, bakpan, braadpan, patelnię, patelni, patelenkę,
  sertã, tigaia, tigăii, сковородку, сковороду, сковородке, stekpannan, panna, pannan, กะทะ, กระทะแบน, tavayı,
  tavaya, tavanın, sahan, сковорідку, пательню, chảo rán, chảo chiên, 平底鍋
- kettle, teakettle | 水壶, 烧水壶, やかん, ケトル, 주전자, bouilloire, hervidor, chaleira, غلاية, กาต้มน้ํา, ấm đun nước, wasserkocher,
  kessel, bollitore, чайник, su ısıtıcısı, çaydanlık, waterkoker, ketel, czajnik, केतली, cerek, vattenkokare,
  konvice, rychlovarná konvice, βραστήρας, קומקום, کتری, vedenkeitin, vízforraló, fierbător, কেটলি, електрическа
  кана, bullidor, kedel, elkedel, કીટલી, kuhalo za vodu, kuhalo, किटली, vannkoker, tekjele, ਕੇਤਲੀ, kanvica, rýchlovarná
  kanvica, кувало за воду, кувало, birika, கெட்டில், కెటిల్, takure, takuri, کیتلی, الغلاية, كاتل, كتلي, কেতলি,
  কেটলিটা, konvici, rychlovarka, rychlovarku, varnou konvici, teekessel, wasserkessel, βραστήρα, pava, hervidora,
  کتری برقی, چایجوش, vesipannu, vedenkeittimen, bouilloire électrique, הקומקום, קומקום חשמלי, केटल, vízforralót,
  teaforraló, ceret, teko listrik, bollitore elettrico, ヤカン, 湯沸かし, 전기포트, 케틀, 전기 주전자, fluitketel, czajnika, czajnik
  elektryczny, fervedor, jarro elétrico, fierbătorul, fierbător de apă, электрочайник, vattenkokaren, kittel,
  kitteln, กาน้ำ, กาน้ำร้อน, çaydanlığı, електрочайник, ấm, ấm siêu tốc, siêu nước, 热水壶, 熱水壺, 快煮壺
- teapot, pot | 茶壶, 茶壺, 急須, ティーポット, 찻주전자, théière, tetera, bule, إبريق شاي, กาน้ําชา, ấm trà, teekanne, teiera,
  чайник, заварник, demlik, theepot, imbryk, चायदानी, teko, tekanna, заварювальний чайник, čajová konvice, čajník,
  τσαγιέρα, קנקן תה, قوری, teekannu, teepannu, teáskanna, ceainic, টিপট, চায়ের পাত্র, tepotte, tekande, ચાદાની,
  ટીપોટ, čajnik, चहाची किटली, चहादाणी, tekanne, ਚਾਹਦਾਨੀ, чајник, buli, birika la chai, தேநீர்க் கெண்டி, டீபாட்,
  టీపాట్, టీ కెటిల్, tsarera, چائے دانی, چینک, براد الشاي, إبريق الشاي, قوري, টি-পট, চায়ের পট, čajovou konvici,
  konvička, konvičku, teekännchen, τσαγερό, teterita, چاینک, teekannun, theiere, קנקן התה, קומקום תה, टीपॉट, चाय
  की केतली, teáskannát, teakiöntő, poci, teko teh, きゅうす, 티포트, 티팟, 다관, theepotje, theekan, imbryczek, czajniczek,
  dzbanek do herbaty, bule de chá, ceainicul, ceainicului, заварочный чайник, чайничек, tekannan, กาชา, ป้านชา,
  demliği, demliğe, чайничок, bình trà, ấm chè, ấm tích, 泡茶壶
- coffee pot, coffeepot, pot | 咖啡壶, コーヒーポット, 커피포트, cafetière, cafetera, cafeteira, إبريق قهوة, دلة, กากาแฟ, bình
  cà phê, kaffeekanne, caffettiera, кофейник, cezve, koffiepot, dzbanek do kawy, कॉफी पॉट, teko kopi, kaffekanna,
  кавник, турка, konvice na kávu, μπρίκι, κανάτα καφέ, קנקן קפה, פינג'אן, قهوه‌جوش, kahvipannu, kávéskanna, ibric,
  কফির পাত্র, кафеник, джезве, kaffekande, કોફી પોટ, džezva, lončić za kavu, kaffekanne, ਕੌਫੀ ਪੌਟ, kanvica na
  kávu, џезва, birika la kahawa, dele, காபி பாட், காபி ஜாடி, కాఫీ పాట్, kapetera, کافی پاٹ, ركوة, كنكة, إبريق
  القهوة, কফি পট, কফির পট, moka konvička, moka konvičku, konvici na kávu, espressokocher, espressokanne, mokkakanne,
  καφετιέρα, μόκα, greca, moka, cafetera italiana, قهوه جوش, موکاپات, kahvikannu, mutteripannu, cafetière italienne,
  verseuse, מקינטה, קנקן הקפה, कॉफी की केतली, kávéskannát, kotyogó, kotyogós, moka pot, poci kopi, macchinetta
  del caffè, コーヒーサーバー, モカポット, 커피 주전자, 모카포트, koffiekan, mokkapot, kawiarka, kawiarkę, bule de café, cafeteira italiana,
  ibricul, cafetieră, cafetiera, гейзерная кофеварка, гейзерную кофеварку, турку, kaffekannan, kaffepanna, mokabryggare,
  หม้อต้มกาแฟ, โมก้าพอท, cezveyi, kahve demliği, гейзерну кавоварку, джезву, ấm cà phê, ấm moka, bình moka, 咖啡壺,
  摩卡壶, 摩卡壺
- pitcher, jug, carafe | 水罐, 水壶, ピッチャー, 水差し, 피처, 물병, pichet, carafe, cruche, jarra, jarro, إبريق, เหยือก, bình
  nước, krug, kanne, brocca, caraffa, кувшин, графин, sürahi, kan, dzbanek, जग, teko, kendi, kanna, tillbringare,
  глечик, глек, džbán, κανάτα, קנקן, כד, پارچ, kannu, kancsó, carafă, ulcior, জগ, кана, гарафа, gerra, pitxer,
  kande, karaffel, જગ, vrč, bokal, सुरई, jag, mugge, ਜੱਗ, karafa, бокал, крчаг, jagi, ஜக், கூஜா, జగ్గు, కూజా,
  pitsel, جگ, صراحی, الإبريق, دورق, شفشق, جيك, জগটা, জগে, džbánek, karafu, karaffe, καράφα, κανατάκι, jarrita,
  pichel, تنگ, پارچ آب, karahvi, kaadin, kannuun, broc, הקנקן, הכד, सुराही, kancsót, kancsóba, karaf, teko air,
  bricco, ジャグ, カラフェ, 저그, 물주전자, 카라페, kannetje, kruik, dzbanka, dzban, karafkę, jarrinha, carafa, ulciorul, кувшинчик,
  kannan, karaff, เหยือกน้ำ, คนโท, sürahiyi, sürahiye, testi, дзбанок, bình rót, ca nước, bình đựng nước, 凉水壶,
  冷水壶, 冷水壺, 扎壶
- fork | 叉子, 餐叉, フォーク, 포크, fourchette, tenedor, garfo, شوكة, ส้อม, nĩa, dĩa, gabel, forchetta, вилка, çatal, vork,
  widelec, कांटा, garpu, gaffel, виделка, vidlička, πιρούνι, מזלג, چنگال, haarukka, villa, furculiță, কাঁটাচামচ,
  вилица, forquilla, forqueta, કાંટો, કાંટા ચમચી, vilica, काटा, काटा चमचा, garfu, ਕਾਂਟਾ, виљушка, uma, முள்கரண்டி,
  ஃபோர்க், ఫోర్క్, ముళ్ల చెంచా, tinidor, کانٹا
- knife | 刀, 刀子, ナイフ, 包丁, 칼, 나이프, couteau, cuchillo, faca, سكين, มีด, dao, messer, coltello, нож, bıçak, mes,
  nóż, चाकू, छुरी, pisau, kniv, ніж, nůž, μαχαίρι, סכין, چاقو, کارد, veitsi, kés, cuțit, ছুরি, চাকু, ganivet,
  છરી, ચપ્પુ, nož, सुरी, ਚਾਕੂ, ਛੁਰੀ, nôž, nožík, kisu, கத்தி, కత్తి, చాకు, kutsilyo, چھری, السكين, سكينة, السكينة,
  موس, ছুরিটা, nože, kudlu, küchenmesser, messerchen, μαχαιράκι, cuchillito, چاقو رو, veitsen, veistä, puukko,
  couteaux, canif, הסכין, סכינים, छुरा, kést, konyhakés, piso, pisaunya, coltellino, ほうちょう, 식칼, 과도, mesje, keukenmes,
  noża, nożyk, faquinha, cuțitul, cuțitului, ножик, ножичек, kniven, มีดทำครัว, อีโต้, bıçağı, bıçağın, bıçağını,
  ножа, con dao, dao bếp, 菜刀, 餐刀
- spoon, teaspoon, tablespoon | 勺子, 汤匙, 调羹, スプーン, さじ, 숟가락, 스푼, cuillère, cuiller, cuchara, cucharilla, colher,
  ملعقة, ช้อน, thìa, muỗng, löffel, cucchiaio, cucchiaino, ложка, kaşık, lepel, łyżka, łyżeczka, चम्मच, sendok,
  sked, ложечка, lžíce, lžička, κουτάλι, κουταλάκι, כף, כפית, قاشق, lusikka, kanál, lingură, linguriță, চামচ,
  лъжица, лъжичка, cullera, cullereta, ske, teske, ચમચી, ચમચો, žlica, žličica, चमचा, sudu, skje, teskje, ਚਮਚਾ,
  ਚਮਚ, lyžica, lyžička, кашика, кашичица, kijiko, ஸ்பூன், கரண்டி, చెంచా, స్పూన్, kutsara, kutsarita, چمچ, چمچہ,
  الملعقة, معلقة, خاشوقة, قفشة, চামচটা, চামুচ, lžíci, lžičku, teelöffel, esslöffel, löffelchen, cucharita, قاشقو,
  قاشق چایخوری, lusikan, teelusikka, ruokalusikka, cuillère à soupe, cuillère à café, הכף, הכפית, चमची, स्पून,
  kanalat, kiskanál, evőkanál, sendoknya, sendok teh, sendok makan, おさじ, 匙, ティースプーン, 숟갈, 티스푼, lepeltje, theelepel,
  eetlepel, łyżkę, łyżeczkę, colherzinha, colher de sopa, colher de chá, lingura, lingurița, ложку, ложечку, skeden,
  tesked, matsked, ช้อนชา, ช้อนโต๊ะ, kaşığı, kaşığın, çay kaşığı, yemek kaşığı, muỗng cà phê, thìa canh, 湯匙
- chopstick | 筷子, 箸, お箸, 젓가락, baguettes, palillos, hashi, pauzinhos, عيدان الأكل, ตะเกียบ, đũa, essstäbchen, stäbchen,
  bacchette, палочки, yemek çubuğu, eetstokje, pałeczki, चॉपस्टिक, sumpit, ätpinne, паличка для їжі, hůlka, jídelní
  hůlka, ξυλάκι φαγητού, τσόπστικ, מקל אכילה, צ'ופסטיק, چوب غذاخوری, چاپستیک, syömäpuikko, evőpálcika, bețișor
  chinezesc, চপস্টিক, клечки за хранене, пръчици, bastonet, spisepind, ચોપસ્ટિક, štapići, štapić za jelo, penyepit,
  spisepinne, ਚੌਪਸਟਿਕ, paličky, palička, штапићи, штапић за јело, vijiti vya kulia, சாப்ஸ்டிக், చాప్‌స్టిక్, chopsticks,
  چاپ اسٹک
- spatula, turner, flipper, fish slice | 锅铲, 铲子, フライ返し, へら, 뒤집개, 주걱, spatule, espátula, ملعقة مسطحة, ตะหลิว, xẻng
  lật, pfannenwender, spatola, лопатка, spatula, spatel, łopatka, पलटा, sutil, stekspade, obracečka, stěrka, σπάτουλα,
  מרית, תרווד, کفگیر, کاردک, lasta, paistinlasta, spatulă, খুন্তি, স্প্যাচুলা, шпатула, espàtula, palet, તવેથો,
  lopatica, špatula, उलथणे, कालथा, sudip, stekespade, slikkepott, ਪਲਟਾ, ਖੁਰਚਣਾ, obracačka, špachtľa, лопатица,
  mwiko, தோசைக் கரண்டி, சட்டுவம், అట్లకాడ, స్పాచులా, siyanse, پلٹا
- ladle, dipper | 汤勺, お玉, おたま, 국자, louche, cucharón, concha, مغرفة, ทัพพี, กระบวย, muôi, vá, kelle, schöpflöffel,
  mestolo, половник, kepçe, soeplepel, chochla, करछुल, sendok sayur, centong, slev, ополоник, черпак, naběračka,
  κουτάλα, מצקת, ملاقه, kauha, merőkanál, polonic, হাতা, cullerot, øse, suppeske, કડછી, ડોયો, kutlača, grabilica,
  पळी, डाव, senduk, sleiv, ਕੜਛੀ, naberačka, кутлача, upawa, kata, குழிக்கரண்டி, அகப்பை, గరిటె, sandok, ڈوئی, کرچھا
- whisk, beater | 打蛋器, 泡立て器, 거품기, fouet, batidor, batedor, مضرب بيض, ตะกร้อตีไข่, phới lồng, schneebesen, frusta,
  венчик, çırpıcı, garde, trzepaczka, फेंटनी, pengocok, visp, вінчик, metlička, αυγοδάρτης, σύρμα χτυπήματος,
  מטרפה, همزن دستی, vispilä, habverő, tel, হুইস্ক, тел за разбиване, бъркалка, piskeris, વ્હિસ્ક, ઝેરણી, pjenjača,
  व्हिस्क, रवी, pemukul telur, ਵਿਸਕ, ਫੈਂਟਣੀ, жица за мућење, мутилица, kipigio cha mayai, kipekecho, விஸ்க், மத்து,
  విస్క్, కవ్వం, pambati, پھینٹنی, وسک
- tongs | 夹子, 食品夹, トング, 집게, pince, pinzas, tenazas, pegador, ملقط, ที่คีบ, kẹp gắp, zange, pinza, щипцы, maşa,
  tang, szczypce, चिमटा, penjepit, tång, щипці, kuchyňské kleště, λαβίδα, τσιμπίδα, מלקחיים, انبر, ottimet, grillipihdit,
  csipesz, clește de bucătărie, চিমটা, щипка, щипци, pinces, molls, køkkentang, ચીપિયો, સાણસી, hvataljka, hvataljke,
  सांडशी, penyepit makanan, penyepit, klype, serveringstang, ਚਿਮਟਾ, kliešte, kuchynské kliešte, хватаљка, машице,
  koleo la jikoni, kibanio, இடுக்கி, கிடுக்கி, పట్టకారు, పటకారు, sipit, چمٹا
- cutting board, chopping board, board | 砧板, 菜板, 案板, まな板, 도마, planche à découper, tabla de cortar, tábua de corte,
  لوح تقطيع, เขียง, thớt, schneidebrett, tagliere, разделочная доска, kesme tahtası, snijplank, deska do krojenia,
  चॉपिंग बोर्ड, talenan, skärbräda, обробна дошка, дошка для нарізання, prkénko, ξύλο κοπής, σανίδα κοπής, קרש
  חיתוך, تخته برش, تخته گوشت, leikkuulauta, vágódeszka, tocător, কাটিং বোর্ড, চপিং বোর্ড, дъска за рязане, дъска,
  taula de tallar, fusta de tallar, skærebræt, spækbræt, ચોપિંગ બોર્ડ, કટિંગ બોર્ડ, daska za rezanje, daska, कटिंग
  बोर्ड, papan pemotong, landas, skjærebrett, skjærefjøl, ਕਟਿੰਗ ਬੋਰਡ, ਚੌਪਿੰਗ ਬੋਰਡ, doska na krájanie, lopárik,
  даска за сечење, даска, ubao wa kukatia, kibao cha kukatia, வெட்டுப் பலகை, கட்டிங் போர்டு, కటింగ్ బోర్డు, చాపింగ్
  బోర్డు, sangkalan, tadtaran, کٹنگ بورڈ, چاپنگ بورڈ
- colander, strainer | 沥水篮, 滤盆, ざる, 소쿠리, 채반, passoire, colador, escurridor, escorredor, مصفاة, กระชอน, rổ, sieb,
  durchschlag, scolapasta, дуршлаг, süzgeç, kevgir, vergiet, durszlak, छलनी, saringan, durkslag, друшляк, cedník,
  σουρωτήρι, מסננת, آبکش, lävikkö, tésztaszűrő, strecurătoare, ঝাঁঝরি, гевгир, escorredora, dørslag, ચારણી, કાણાવાળો
  વાટકો, cjedilo, cjediljka, रोवळी, चाळणी, pengetus, penapis, ਛਾਣਨਾ, ਛਾਣਨੀ, cedidlo, цедиљка, ђевђир, chujio,
  வடிகட்டி, வடிதட்டு, చిల్లుల గిన్నె, స్ట్రైనర్, salaan, چھلنا, چھلنی
- sieve, strainer, sifter | 筛子, 滤网, ふるい, こし器, 체, tamis, tamiz, colador, peneira, منخل, ตะแกรงร่อน, rây, sieb,
  setaccio, colino, сито, elek, zeef, sito, छलनी, ayakan, saringan, sil, ситечко, síto, sítko, κόσκινο, σήτα,
  נפה, الک, صافی, siivilä, szita, szűrő, sită, চালুনি, ছাঁকনি, цедка, sedàs, si, sigte, ચાળણી, ગળણી, चाळणी, गाळणी,
  ayak, penapis, sikt, ਛਾਣਨੀ, ਪੋਣੀ, sitko, chekeche, chekecheke, சல்லடை, జల్లెడ, salaan, bistay, چھلنی, چھنی
- baking tray, baking sheet, cookie sheet, sheet pan | 烤盘, 天板, 오븐 팬, plaque de cuisson, bandeja de horno, assadeira,
  صينية فرن, ถาดอบ, khay nướng, backblech, teglia, противень, fırın tepsisi, bakplaat, blacha, बेकिंग ट्रे, loyang,
  bakplåt, деко, plech, plech na pečení, ταψί, λαμαρίνα, תבנית, תבנית אפייה, سینی فر, uunipelti, pelti, tepsi,
  tavă de copt, বেকিং ট্রে, тава, тава за печене, safata de forn, bageplade, બેકિંગ ટ્રે, lim za pečenje, pleh,
  dulang pembakar, stekebrett, bakeplate, ਬੇਕਿੰਗ ਟਰੇ, plech na pečenie, плех, тепсија, trei ya kuokea, sinia la
  kuokea, பேக்கிங் ட்ரே, బేకింగ్ ట్రే, بیکنگ ٹرے
- ramekin | 小烤碗, 烤盅, ココット, 라메킨, ramequin, ramequín, ramequim, رامكين, ถ้วยอบ, chén nướng, auflaufförmchen, pirottino,
  рамекин, sufle kabı, ovenschaaltje, kokilka, रैमेकिन, ramekin, portionsform, рамекін, кокотниця, zapékací miska,
  ραμεκέν, φορμάκι, רמקין, رمکین, ظرف سوفله, annosvuoka, szufléforma, formă de sufleu, র‍্যামেকিন, cassoleta,
  zdjelica za pečenje, porsjonsform, zapekacia miska, чинијица за печење, kibakuli, راميكن, قالب سوفليه, রামেকিন,
  zapékací misku, zapékací mističku, förmchen, souffléförmchen, ραμεκίν, flanera, cazuelita, رامکین, annosvuoan,
  annosvuokaan, petit ramequin, הרמקין, קערית סופלה, रैमकिन, रेमेकिन, szufléformát, szuflés tálka, mangkuk ramekin,
  cocottina, ラムカン, ココット皿, ラメキン, 램킨, 수플레 컵, soufflébakje, kokilkę, kokilce, ramekinul, кокотница, кокотницу, формочку
  для запекания, portionsformen, suffléform, ราเมกิน, ถ้วยซูเฟล่, sufle kabını, sufle kabına, кокотницю, формочку
  для запікання, khuôn ramekin, cốc nướng, 布丁杯, 烤皿
- cutlery, silverware, flatware, utensil | 餐具, カトラリー, 수저, 커트러리, couverts, cubiertos, talher, أدوات المائدة, ช้อนส้อม,
  dao nĩa, besteck, posate, столовые приборы, çatal bıçak, bestek, sztućce, कटलरी, alat makan, bestick, столові
  прибори, příbor, μαχαιροπίρουνα, סכו"ם, قاشق و چنگال, aterimet, evőeszköz, tacâm, tacâmuri, কাটলারি, прибори,
  прибор, coberts, bestik, કટલરી, છરી કાંટા, pribor za jelo, beštek, काटे चमचे, kutleri, sudu garpu, bestikk,
  ਕਟਲਰੀ, ਛੁਰੀ ਕਾਂਟੇ, príbor, есцајг, прибор за јело, vyombo vya kulia, கட்லரி, కట్లరీ, kubyertos, کٹلری, چھری
  کانٹے
- napkin, serviette | 餐巾, 餐巾纸, ナプキン, 냅킨, serviette, servilleta, guardanapo, منديل, ผ้าเช็ดปาก, khăn ăn, tovagliolo,
  салфетка, peçete, servet, serwetka, नैपकिन, serbet, servett, серветка, ubrousek, χαρτοπετσέτα, מפית, دستمال
  سفره, lautasliina, servetti, szalvéta, șervețel, șervet, ন্যাপকিন, tovalló, serviet, નેપકિન, salveta, ubrus,
  नॅपकिन, serviett, ਨੈਪਕਿਨ, servítka, obrúsok, салвета, napkini, kitambaa cha mkono, நாப்கின், నాప్కిన్, న్యాప్కిన్,
  serbilyeta, نیپکن
- coaster | 杯垫, コースター, 컵받침, sous-verre, posavasos, porta-copos, قاعدة كوب, ที่รองแก้ว, lót ly, untersetzer, sottobicchiere,
  подставка под стакан, bardak altlığı, onderzetter, podkładka, कोस्टर, tatakan gelas, glasunderlägg, підставка
  під чашку, костер, podtácek, σουβέρ, תחתית לכוס, زیرلیوانی, lasinalunen, poháralátét, suport de pahar, কোস্টার,
  подложка за чаша, sotagot, glasbrik, ølbrik, કોસ્ટર, podmetač za čašu, podmetač, alas cawan, alas gelas, glassbrikke,
  ølbrikke, ਕੋਸਟਰ, podpivník, podložka pod pohár, подметач за чашу, подметач, கோஸ்டர், కోస్టర్, patungan ng baso,
  کوسٹر
- straw, drinking straw | 吸管, ストロー, 빨대, paille, pajita, popote, canudo, palhinha, شفاطة, หลอดดูด, ống hút, strohhalm,
  cannuccia, трубочка, соломинка, pipet, rietje, słomka, स्ट्रॉ, sedotan, sugrör, brčko, slámka, καλαμάκι, קשית,
  קש, نی, pilli, szívószál, pai, স্ট্র, сламка, canyeta, palleta, sugerør, સ્ટ્રો, slamka, penyedut minuman, ਸਟਰਾਅ,
  сламчица, mrija, ஸ்ட்ரா, உறிஞ்சுகுழல், స్ట్రా, istro, اسٹرا, سٹرا
- grater | 擦丝器, 刨丝器, おろし金, 강판, râpe, rallador, ralador, مبشرة, ที่ขูด, bàn nạo, reibe, grattugia, тёрка, rende,
  rasp, tarka, कद्दूकस, parutan, rivjärn, тертка, терка, struhadlo, τρίφτης, פומפייה, מגרדת, رنده, raastin, reszelő,
  răzătoare, গ্রেটার, কুরুনি, ренде, ratllador, rivejern, છીણી, ખમણી, ribež, किसणी, pemarut, parut, rivjern, ਕੱਦੂਕਸ਼,
  ਕੱਦੂਕਸ, strúhadlo, kikwaruzo, kikunio, துருவி, తురుము పీట, గ్రేటర్, kudkuran, gadgaran, کدوکش
- peeler | 削皮器, ピーラー, 皮むき器, 감자칼, 필러, éplucheur, économe, pelador, descascador, قشارة, ที่ปอกเปลือก, dao bào, sparschäler,
  pelapatate, овощечистка, soyacak, dunschiller, obieraczka, पीलर, pengupas, potatisskalare, овочечистка, škrabka,
  αποφλοιωτής, קולפן, پوست‌کن, kuorimaveitsi, hámozó, decojitor, পিলার, белачка, skræller, kartoffelskræller,
  પીલર, gulilica, सोलाणे, skreller, potetskreller, ਪੀਲਰ, љуштилица, kimenyeo, பீலர், தோல் சீவி, పీలర్, pambalat,
  پیلر
- rolling pin | 擀面杖, 麺棒, 밀대, rouleau à pâtisserie, rodillo, rolo de massa, شوبك, نشابة, ไม้นวดแป้ง, cây cán bột,
  nudelholz, mattarello, скалка, oklava, merdane, deegroller, wałek, बेलन, penggilas adonan, kavel, качалка, váleček,
  πλάστης, מערוך, وردنه, kaulin, sodrófa, nyújtófa, sucitor, făcăleț, বেলন, বেলনা, точилка, corró, kagerulle,
  વેલણ, valjak za tijesto, valjak, लाटणे, penggelek, penggelek doh, kjevle, ਵੇਲਣਾ, valček, valček na cesto, оклагија,
  kisukumio, mti wa chapati, பூரிக்கட்டை, சப்பாத்திக் கட்டை, అప్పడాల కర్ర, చపాతీ కర్ర, rodilyo, بیلن
- dish rack, drying rack, drainer, dish drainer | 碗架, 沥水架, 水切りかご, 水切りラック, 식기 건조대, égouttoir, escurreplatos, escorredor
  de louça, رف الصحون, ที่คว่ําจาน, giá bát, kệ chén, abtropfgestell, scolapiatti, сушилка для посуды, bulaşıklık,
  afdruiprek, ociekacz, बर्तन स्टैंड, rak piring, diskställ, сушарка для посуду, odkapávač, πιατοθήκη, מתקן ייבוש
  כלים, آبچکان, جاظرفی, astiateline, astiankuivausteline, edényszárító, csepegtető, scurgător de vase, বাসনের
  র‍্যাক, сушилник за съдове, сушилник, escorreplats, opvaskestativ, વાસણનું સ્ટેન્ડ, ડિશ રેક, cjedilo za suđe,
  stalak za suđe, मांडणी, डिश रॅक, rak pinggan, oppvaskstativ, ਭਾਂਡਿਆਂ ਵਾਲਾ ਰੈਕ, ਡਿਸ਼ ਰੈਕ, odkvapkávač, оцеђивач,
  сушач за судове, kichanja, raki ya vyombo, பாத்திர ஸ்டாண்ட், பாத்திரக் கூடை, గిన్నెల స్టాండ్, డిష్ రాక్, tauban,
  ڈش ریک, برتن اسٹینڈ
- table | 桌子, 桌, 餐桌, テーブル, 食卓, 테이블, 탁자, 식탁, table, mesa, طاولة, منضدة, مائدة, โต๊ะ, bàn, tisch, tavolo, tavola,
  стол, столик, masa, tafel, stół, stolik, मेज़, टेबल, meja, bord, стіл, stůl, stolek, τραπέζι, שולחן, میز, pöytä,
  asztal, masă, টেবিল, маса, taula, ટેબલ, મેજ, stol, मेज, ਮੇਜ਼, ਟੇਬਲ, stôl, stolík, сто, астал, meza, மேசை, மேஜை,
  டேபிள், బల్ల, టేబుల్, lamesa, ٹیبل, الطاولة, ترابيزة, طربيزة, ميز, টেবিলে, টেবিলের, stole, stolu, esstisch,
  küchentisch, tischchen, τραπεζάκι, τραπεζιού, mesita, میزو, میز ناهارخوری, pöydälle, pöydältä, pöydän, השולחן,
  שולחן האוכל, टेबिल, asztalra, asztalról, asztalon, mejanya, meja makan, tavolino, ちゃぶ台, 밥상, tafeltje, eettafel,
  stołu, mesinha, mesei, măsuță, столе, стола, bordet, köksbordet, matbordet, โต๊ะกินข้าว, โต๊ะอาหาร, masaya,
  masayı, masanın, masadaki, столі, столу, bàn ăn, mặt bàn, 饭桌
- desk | 书桌, 办公桌, 書桌, 机, デスク, 책상, bureau, escritorio, escrivaninha, secretária, مكتب, โต๊ะทํางาน, bàn làm việc,
  schreibtisch, scrivania, письменный стол, çalışma masası, biurko, डेस्क, meja kerja, skrivbord, письмовий стіл,
  парта, psací stůl, γραφείο, שולחן כתיבה, מכתבה, میز تحریر, میز کار, työpöytä, kirjoituspöytä, íróasztal, birou,
  ডেস্ক, бюро, escriptori, skrivebord, ડેસ્ક, radni stol, pisaći stol, meja tulis, meja belajar, pult, ਡੈਸਕ, písací
  stôl, pracovný stôl, радни сто, писаћи сто, dawati, டெஸ்க், எழுதுமேசை, డెస్క్, eskritoryo, ڈیسک, المكتب, طاولة
  المكتب, ডেস্কে, পড়ার টেবিল, pracovní stůl, psacím stole, arbeitstisch, γραφείου, θρανίο, pupitre, mesa de estudio,
  työpöydälle, kirjoituspöydälle, שולחן הכתיבה, שולחן עבודה, स्टडी टेबल, íróasztalra, íróasztalról, scrittoio,
  つくえ, 勉強机, 데스크, buro, schrijftafel, biurku, biurka, mesa de trabalho, biroul, biroului, рабочий стол, парту,
  skrivbordet, โต๊ะเขียนหนังสือ, โต๊ะเรียน, çalışma masasına, yazı masası, робочий стіл, bàn học, bàn viết, 写字台
- chair, seat | 椅子, いす, イス, 의자, chaise, silla, cadeira, كرسي, เก้าอี้, ghế, stuhl, sedia, стул, sandalye, stoel,
  krzesło, कुर्सी, kursi, stol, стілець, židle, καρέκλα, כיסא, כסא, صندلی, tuoli, szék, scaun, চেয়ার, стол, cadira,
  ખુરશી, stolica, stolac, खुर्ची, kerusi, ਕੁਰਸੀ, stolička, столица, kiti, நாற்காலி, சேர், కుర్చీ, upuan, silya,
  کرسی
- stool | 凳子, スツール, 丸椅子, 스툴, tabouret, taburete, banqueta, banquinho, كرسي بلا ظهر, ม้านั่ง, ghế đẩu, hocker,
  sgabello, табурет, табуретка, tabure, kruk, stołek, taboret, स्टूल, bangku, pall, stolička, taburet, σκαμπό,
  σκαμνί, שרפרף, چهارپایه, jakkara, hokedli, zsámoly, টুল, столче, tamboret, skammel, સ્ટૂલ, stolčić, hoklica,
  krakk, ਸਟੂਲ, stolček, taburetka, хоклица, шамлица, stuli, kigoda, ஸ்டூல், முக்காலி, స్టూల్, పీట, bangkito, اسٹول,
  سٹول
- sofa, couch, settee | 沙发, 沙發, ソファ, ソファー, 소파, canapé, sofá, أريكة, كنبة, โซฟา, ghế sofa, sofa, couch, divano,
  диван, kanepe, bank, kanapa, सोफा, soffa, канапа, pohovka, gauč, καναπές, ספה, مبل, کاناپه, sohva, kanapé, canapea,
  সোফা, канапе, sofà, સોફા, kauč, कोच, ਸੋਫ਼ਾ, ਸੋਫਾ, кауч, софа, kochi, சோபா, சோஃபா, సోఫా, sopa, صوفہ
- armchair, easy chair | 扶手椅, 肘掛け椅子, アームチェア, 안락의자, fauteuil, sillón, poltrona, كرسي بذراعين, เก้าอี้นวม, ghế bành,
  sessel, кресло, koltuk, leunstoel, fotel, आरामकुर्सी, kursi berlengan, fåtölj, крісло, křeslo, πολυθρόνα, כורסה,
  صندلی راحتی, nojatuoli, fotoliu, আরামকেদারা, фотьойл, butaca, lænestol, આરામખુરશી, fotelja, naslonjač, आरामखुर्ची,
  kerusi berlengan, lenestol, ਆਰਾਮ ਕੁਰਸੀ, kreslo, фотеља, kiti cha mikono, சாய்வு நாற்காலி, கை நாற்காலி, చేతుల
  కుర్చీ, పడక కుర్చీ, silyon, آرام کرسی
- bench | 长椅, 长凳, ベンチ, 벤치, banc, banco, مقعد, دكة, ม้านั่ง, ghế dài, bank, panca, panchina, скамейка, лавка, ławka,
  बेंच, bangku, bänk, лава, lavice, lavička, παγκάκι, ספסל, نیمکت, penkki, pad, bancă, বেঞ্চ, пейка, bænk, બાંકડો,
  બેન્ચ, klupa, बाक, bangku panjang, benk, ਬੈਂਚ, lavica, клупа, benchi, பெஞ்ச், பெஞ்சு, బెంచీ, బెంచ్, bangko,
  بینچ, بنچ
- bed | 床, ベッド, 침대, lit, cama, سرير, เตียง, giường, bett, letto, кровать, yatak, bed, łóżko, बिस्तर, पलंग, tempat
  tidur, ranjang, säng, ліжко, postel, κρεβάτι, מיטה, تخت, تختخواب, sänky, vuode, ágy, pat, বিছানা, খাট, легло,
  креват, llit, seng, પલંગ, બેડ, krevet, बेड, katil, ਬੈੱਡ, ਮੰਜਾ, ਬਿਸਤਰਾ, posteľ, кревет, kitanda, படுக்கை, கட்டில்,
  మంచం, బెడ్, kama, higaan, بستر, پلنگ, بیڈ
- shelf, ledge, shelving | 架子, 搁板, 货架, 棚, 선반, étagère, estante, repisa, balda, prateleira, رف, ชั้นวาง, หิ้ง,
  kệ, regal, ablage, scaffale, mensola, ripiano, полка, raf, plank, schap, półka, शेल्फ, ताक, rak, hylla, полиця,
  поличка, police, polička, ράφι, מדף, قفسه, طاقچه, hylly, polc, raft, poliță, তাক, শেলফ, рафт, полица, prestatge,
  lleixa, hylde, છાજલી, શેલ્ફ, અભરાઈ, polica, फळी, para, hylle, ਸ਼ੈਲਫ਼, ਸ਼ੈਲਫ, rafu, shelfu, ஷெல்ஃப், அலமாரித்
  தட்டு, షెల్ఫ్, అర, istante, شیلف, طاق, الرف, رفوف, الرفوف, তাকে, তাকের, polici, poličku, poličce, regalbrett,
  bord, tablar, ραφάκι, εταζέρα, ραφιού, anaquel, طبقه, شلف, hyllylle, hyllyyn, hyllyltä, tablette, rayon, rayonnage,
  המדף, מדפים, המדפים, टांड, polcra, polcról, stelázsi, ambalan, raknya, たな, シェルフ, 棚板, 시렁, 선반대, plankje, legplank,
  półkę, półce, półki, półeczkę, prateleirinha, raftul, etajeră, полку, полке, полочка, полочку, hyllan, hyllplan,
  hyllplanet, ชั้นวางของ, เชลฟ์, rafa, rafı, rafın, raftaki, полицю, полиці, поличку, giá để đồ, kệ đồ, 层板, 層板,
  置物架
- bookcase, bookshelf | 书架, 书柜, 書架, 本棚, 책장, 책꽂이, bibliothèque, estantería, librero, estante, رف كتب, خزانة كتب,
  ชั้นหนังสือ, giá sách, kệ sách, bücherregal, libreria, книжный шкаф, книжная полка, kitaplık, boekenkast, regał,
  किताबों की अलमारी, rak buku, bokhylla, книжкова шафа, knihovna, βιβλιοθήκη, כוננית, ארון ספרים, قفسه کتاب, کتابخانه,
  kirjahylly, könyvespolc, könyvszekrény, bibliotecă, বইয়ের তাক, বুকশেলফ, библиотека, етажерка, prestatgeria,
  llibreria, reol, bogreol, પુસ્તકોનો કબાટ, બુકશેલ્ફ, polica za knjige, regal, पुस्तकांचे कपाट, बुकशेल्फ, almari
  buku, bokhylle, ਕਿਤਾਬਾਂ ਦੀ ਅਲਮਾਰੀ, ਬੁੱਕ ਸ਼ੈਲਫ, knižnica, regál, полица за књиге, регал, rafu ya vitabu, kabati
  la vitabu, புத்தக அலமாரி, పుస్తకాల అర, బుక్ షెల్ఫ్, istante ng libro, کتابوں کی الماری, بک شیلف, المكتبة, رف
  الكتب, خزانة الكتب, বইয়ের আলমারি, knihovnu, knihovny, knihovničku, bücherschrank, büchergestell, βιβλιοθήκης,
  librería, biblioteca, کتابخونه, kirjahyllyyn, kirjakaappi, étagère à livres, biblio, הכוננית, ספרייה, ארון הספרים,
  बुक रैक, könyvespolcra, lemari buku, scaffale dei libri, 書棚, 本箱, ほんだな, 서가, boekenplank, boekenrek, regale, biblioteczka,
  biblioteczkę, estante de livros, bibliotecii, книжную полку, стеллаж, этажерку, bokhyllan, bokskåp, ตู้หนังสือ,
  ชั้นวางหนังสือ, kitaplığa, kitaplığın, kütüphane, kitap rafı, книжкову шафу, книжкову полицю, стелаж, етажерку,
  tủ sách, 書櫃
- cabinet, cupboard | 柜子, 橱柜, 櫃子, 戸棚, キャビネット, 食器棚, 수납장, 찬장, 캐비닛, placard, armoire, armario, gabinete, alacena,
  armário, خزانة, دولاب, ตู้, tủ, schrank, armadietto, credenza, шкаф, шкафчик, dolap, kast, kastje, szafka, अलमारी,
  कैबिनेट, lemari, kabinet, skåp, шафка, шафа, skříňka, ντουλάπι, ארון, ארונית, کابینت, kaappi, szekrény, dulap,
  dulăpior, ক্যাবিনেট, আলমারি, шкафче, armari, skab, køkkenskab, કબાટ, કેબિનેટ, ormarić, ormar, कपाट, कॅबिनेट,
  almari, skap, kjøkkenskap, ਅਲਮਾਰੀ, ਕੈਬਨਿਟ, skrinka, ормарић, креденац, kabati, அலமாரி, கேபினட், అల్మారా, క్యాబినెట్,
  الماری, کیبنٹ, الخزانة, كبت, نملية, কেবিনেট, কাবার্ড, skříňku, skříňky, skříňce, kredenc, schränkchen, küchenschrank,
  kastl, ντουλαπάκι, ντουλαπιού, ερμάρι, aparador, گنجه, کمد, kaapin, kaappiin, kaapista, meuble, buffet, armoire
  de cuisine, הארון, הארונית, कबर्ड, szekrénybe, konyhaszekrény, lemarinya, mobiletto, pensile, 캐비넷, keukenkastje,
  szafkę, szafki, szafce, kredens, armarinho, dulapul, dulapului, шкафу, тумбочка, тумбочку, skåpet, köksskåp,
  köksskåpet, ตู้เก็บของ, ตู้กับข้าว, ตู้ครัว, dolabı, dolaba, dolabın, mutfak dolabı, шафку, шафці, tủ bếp, chạn,
  tủ chén, 櫥櫃
- wardrobe, closet, armoire | 衣柜, 衣橱, クローゼット, 洋服だんす, 옷장, armoire, penderie, armario, ropero, guarda-roupa, خزانة
  ملابس, ตู้เสื้อผ้า, tủ quần áo, kleiderschrank, armadio, guardaroba, шкаф, гардероб, gardırop, kledingkast,
  szafa, अलमारी, lemari pakaian, garderob, шафа для одягу, skříň, šatník, ντουλάπα, ארון בגדים, کمد, کمد لباس,
  vaatekaappi, ruhásszekrény, gardrób, șifonier, ওয়ারড্রোব, আলমারি, armari rober, armari, klædeskab, garderobeskab,
  કપડાંનો કબાટ, વોર્ડરોબ, ormar, कपड्यांचे कपाट, वॉर्डरोब, almari baju, almari pakaian, klesskap, garderobeskap,
  ਕੱਪੜਿਆਂ ਦੀ ਅਲਮਾਰੀ, ਵਾਰਡਰੋਬ, skriňa, орман, плакар, kabati la nguo, பீரோ, துணி அலமாரி, బీరువా, వార్డ్‌రోబ్, aparador,
  کپڑوں کی الماری, وارڈروب, دولاب الملابس, دولاب الهدوم, خزانة الملابس, كنتور, ওয়ার্ডরোব, কাপড়ের আলমারি, skříně,
  almaru, kleiderkasten, garderobenschrank, ντουλάπας, γκαρνταρόμπα, clóset, placard, guardarropa, کمد دیواری,
  الماری, komero, vaatekaappiin, vaatekaapin, garde-robe, ארון הבגדים, वार्डरोब, कपड़ों की अलमारी, gardróbba,
  sifon, lemari baju, ワードローブ, 장롱, 붙박이장, kleerkast, klerenkast, szafę, szafy, szafie, garderobę, roupeiro, guarda-fatos,
  guarda-roupas, șifonierul, garderobă, dulap de haine, шифоньер, платяной шкаф, шкаф-купе, garderoben, klädskåp,
  ตู้ผ้า, gardıroba, gardrop, elbise dolabı, шафу, шафі, шифоньєр, tủ áo, tủ đồ, 衣櫃, 衣櫥
- dresser, chest of drawers, bureau | 五斗柜, 抽屉柜, たんす, チェスト, 서랍장, commode, cómoda, cômoda, خزانة أدراج, ตู้ลิ้นชัก,
  tủ ngăn kéo, kommode, cassettiera, comò, комод, şifonyer, ladekast, komoda, ड्रेसर, lemari laci, byrå, prádelník,
  συρταριέρα, שידה, دراور, lipasto, komód, comodă, ড্রেসার, скрин, calaixera, còmoda, ડ્રેસર, ladičar, almari
  berlaci, almari laci, ਡਰੈਸਰ, bielizník, комода, фиокар, kabati la droo, டிரஸ்ஸர், இழுப்பறை அலமாரி, డ్రెస్సర్,
  సొరుగుల బీరువా, tokador, ڈریسر, سنگھار میز, تسريحة, شيفونيرة, خزانة الأدراج, চেস্ট অফ ড্রয়ার, komodu, komody,
  komodě, schubladenschrank, σιφονιέρα, κομό, cajonera, gavetero, کمد کشودار, lipaston, piironki, laatikosto,
  chiffonnier, meuble à tiroirs, השידה, שידת מגירות, दराजों वाली अलमारी, komódra, fiókos szekrény, sublót, bufet,
  cassettone, タンス, 箪笥, 옷 서랍장, 체스트, dressoir, komodę, komodzie, komódkę, gaveteiro, comoda, comodei, scrin, комодик,
  byrån, ชั้นลิ้นชัก, şifonyere, şifoniyer, çekmeceli dolap, tủ com mốt, tủ hộc kéo, 五斗櫃, 斗柜
- drawer | 抽屉, 抽屜, 引き出し, 引出し, 서랍, tiroir, cajón, gaveta, درج, ลิ้นชัก, ngăn kéo, schublade, cassetto, ящик, çekmece,
  lade, szuflada, दराज, laci, låda, шухляда, висувний ящик, šuplík, zásuvka, συρτάρι, מגירה, کشو, vetolaatikko,
  laatikko, fiók, sertar, ড্রয়ার, দেরাজ, чекмедже, calaix, skuffe, ડ્રોઅર, ખાનું, ladica, ड्रॉवर, खण, skuff,
  ਦਰਾਜ਼, ਦਰਾਜ, šuflík, фиока, ладица, droo, mtoto wa meza, இழுப்பறை, டிராயர், సొరుగు, డ్రాయర్, kahon ng mesa,
  دراز, الدرج, جارور, الجارور, مجر, ড্রয়ারে, ড্রয়ারটা, šuplíku, šuple, zásuvku, schubfach, schubkasten, συρταράκι,
  συρταριού, cajoncito, کشوی, کشوها, laatikkoon, vetolaatikkoon, tiroirs, המגירה, מגרה, המגרה, מגירת, दराज़, ड्रॉअर,
  ड्रावर, fiókot, fiókba, fiókból, lacinya, cassettino, tiretto, ひきだし, 引出, 서랍칸, 빼닫이, la, laatje, szufladę, szuflady,
  szufladzie, szufladkę, gavetinha, gavetão, sertarul, sertarului, sertăraș, ящичек, выдвижной ящик, шуфлядку,
  lådan, byrålåda, byrålådan, เก๊ะ, çekmeceyi, çekmeceye, çekmecesini, çekmeceden, шухляду, шухляді, шухлядку,
  hộc, hộc tủ, hộc kéo, 抽斗, 抽匣
- nightstand, bedside table, night table | 床头柜, ナイトテーブル, 협탁, table de chevet, table de nuit, mesita de noche,
  mesilla, mesa de cabeceira, criado-mudo, كومودينو, โต๊ะข้างเตียง, tủ đầu giường, nachttisch, comodino, тумбочка,
  komodin, nachtkastje, szafka nocna, साइड टेबल, nakas, nattduksbord, noční stolek, κομοδίνο, שידת לילה, پاتختی,
  yöpöytä, éjjeliszekrény, noptieră, বেডসাইড টেবিল, нощно шкафче, tauleta de nit, natbord, sengebord, સાઇડ ટેબલ,
  noćni ormarić, meja sisi katil, meja tepi katil, nattbord, ਸਾਈਡ ਟੇਬਲ, nočný stolík, ноћни сточић, наткасна,
  meza ya kitanda, meza ya kando ya kitanda, படுக்கையருகு மேசை, சைடு டேபிள், సైడ్ టేబుల్, మంచం పక్క బల్ల, mesa
  sa tabi ng kama, سائیڈ ٹیبل
- cart, trolley | 推车, 手推车, カート, 台車, ワゴン, 카트, 수레, chariot, carrito, carrinho, عربة, รถเข็น, xe đẩy, wagen, rollwagen,
  carrello, тележка, el arabası, kar, karretje, wózek, ट्रॉली, ठेला, troli, vagn, візок, vozík, καρότσι, עגלה,
  چرخ دستی, گاری, kärry, vaunu, kézikocsi, zsúrkocsi, cărucior, ট্রলি, ঠেলাগাড়ি, количка, carret, carro, vogn,
  rullebord, ટ્રોલી, લારી, kolica, ढकलगाडी, tralle, ਟਰਾਲੀ, ਰੇਹੜੀ, колица, toroli, mkokoteni, தள்ளுவண்டி, டிராலி,
  ట్రాలీ, బండి, kariton, ٹرالی, ریڑھی, العربة, ترولي, عرباية, ট্রলিতে, vozíku, vozíček, servierwagen, wägelchen,
  καροτσάκι, τρόλεϊ, ترولی, kärryyn, tarjoiluvaunu, desserte, table roulante, העגלה, עגלת, कार्ट, kocsi, kocsira,
  kereta dorong, gerobak, carrellino, 트롤리, 손수레, serveerwagen, wózka, wózku, carrinho auxiliar, căruciorul, căruciorului,
  тележку, тележке, каталку, vagnen, rullvagn, rullbord, รถเข็นของ, servis arabası, servis arabasına, візка, візочок,
  xe đẩy hàng, xe kéo, 推車, 小推车, 手推車
- lamp, light | 灯, 台灯, 燈, ランプ, 電気スタンド, ライト, 램프, 전등, lampe, lámpara, luminária, abajur, candeeiro, مصباح, โคมไฟ,
  đèn, leuchte, lampada, лампа, светильник, lamba, lamp, lampa, लैंप, बत्ती, lampu, світильник, lampička, λάμπα,
  φωτιστικό, מנורה, چراغ, آباژور, lamppu, valaisin, lámpa, lampă, veioză, বাতি, ল্যাম্প, светлина, llum, làmpada,
  lys, લેમ્પ, લાઇટ, બત્તી, svjetlo, दिवा, लाईट, लॅम्प, ਲੈਂਪ, ਬੱਤੀ, ਲਾਈਟ, svetlo, светло, taa, விளக்கு, லைட், దీపం,
  లైట్, lampara, ilaw, لیمپ, بتی, لائٹ
- pillow | 枕头, 枕頭, 枕, まくら, 베개, oreiller, almohada, travesseiro, وسادة, مخدة, หมอน, gối, kopfkissen, kissen, cuscino,
  подушка, yastık, kussen, poduszka, तकिया, bantal, kudde, polštář, μαξιλάρι, כרית, بالش, tyyny, párna, pernă,
  বালিশ, възглавница, coixí, pude, hovedpude, ઓશીકું, jastuk, उशी, pute, hodepute, ਸਿਰਹਾਣਾ, ਤਕੀਆ, vankúš, јастук,
  mto, தலையணை, தலகாணி, దిండు, తలగడ, unan, تکیہ
- cushion, pillow, throw pillow | 靠垫, 坐垫, 抱枕, クッション, 座布団, 쿠션, 방석, coussin, cojín, almofada, وسادة, เบาะ, หมอนอิง,
  gối tựa, kissen, cuscino, подушка, minder, kırlent, kussen, poduszka, कुशन, गद्दी, bantal sofa, kudde, dyna,
  диванна подушка, подушечка, polštářek, podsedák, μαξιλαράκι, כרית נוי, کوسن, sohvatyyny, pehmuste, díszpárna,
  pernuță, কুশন, възглавничка, възглавница, coixí, pude, hynde, કુશન, તકિયો, jastučić, jastuk, तक्क्या, kusyen,
  pute, sofapute, ਗੱਦੀ, ਕੁਸ਼ਨ, vankúšik, poduška, јастуче, јастук, takia, mto wa sofa, குஷன், திண்டு, కుషన్, kutson,
  کشن, گدی
- blanket, throw | 毯子, 毛毯, 毛布, ブランケット, 담요, 이불, couverture, manta, cobija, cobertor, بطانية, ผ้าห่ม, chăn, mền,
  decke, coperta, одеяло, плед, battaniye, deken, koc, कंबल, selimut, filt, ковдра, deka, přikrývka, κουβέρτα,
  שמיכה, پتو, peitto, viltti, takaró, pléd, pătură, কম্বল, завивка, flassada, tæppe, plaid, ધાબળો, બ્લેન્કેટ,
  pokrivač, ब्लँकेट, पांघरूण, pledd, teppe, ਕੰਬਲ, ਰਜਾਈ, prikrývka, ћебе, покривач, blanketi, போர்வை, கம்பளி, దుప్పటి,
  కంబళి, kumot, کمبل, رضائی
- rug, carpet | 地毯, じゅうたん, カーペット, ラグ, 카펫, 러그, tapis, alfombra, tapete, سجادة, พรม, thảm, teppich, tappeto, ковёр,
  halı, kilim, vloerkleed, tapijt, dywan, कालीन, दरी, karpet, matta, килим, koberec, χαλί, שטיח, فرش, قالی, قالیچه,
  matto, szőnyeg, covor, গালিচা, কার্পেট, catifa, gulvtæppe, tæppe, ગાલીચો, શેતરંજી, tepih, sag, गालिचा, सतरंजी,
  permaidani, teppe, gulvteppe, ਗਲੀਚਾ, ਦਰੀ, тепих, ћилим, zulia, kapeti, கம்பளம், கார்பெட், తివాచీ, కార్పెట్,
  alpombra, قالین, دری
- curtain, drape | 窗帘, カーテン, 커튼, rideau, cortina, ستارة, ผ้าม่าน, rèm, vorhang, gardine, tenda, штора, занавеска,
  perde, gordijn, zasłona, पर्दा, tirai, gorden, gardin, фіранка, завіса, závěs, záclona, κουρτίνα, וילון, پرده,
  verho, függöny, perdea, draperie, পর্দা, завеса, перде, પડદો, zavjesa, zastor, पडदा, langsir, ਪਰਦਾ, záves, pazia,
  திரைச்சீலை, கர்ட்டன், కర్టెన్, పరదా, kurtina, پردہ
- mirror | 镜子, 鏡子, 鏡, ミラー, 거울, miroir, espejo, espelho, مرآة, กระจก, gương, spiegel, specchio, зеркало, ayna,
  lustro, आईना, शीशा, cermin, spegel, дзеркало, zrcadlo, καθρέφτης, מראה, آینه, peili, tükör, oglindă, আয়না,
  огледало, mirall, espill, spejl, અરીસો, ogledalo, zrcalo, आरसा, speil, ਸ਼ੀਸ਼ਾ, zrkadlo, kioo, கண்ணாடி, முகக்கண்ணாடி,
  అద్దం, salamin, آئینہ, شیشہ
- clock | 钟, 时钟, 時計, 시계, horloge, pendule, reloj, relógio, ساعة, นาฬิกา, đồng hồ, uhr, orologio, часы, saat, klok,
  zegar, घड़ी, jam, klocka, годинник, hodiny, budík, ρολόι, שעון, ساعت, kello, óra, ceas, ঘড়ি, часовник, rellotge,
  ur, vægur, ઘડિયાળ, sat, घड्याळ, jam dinding, klokke, veggklokke, ਘੜੀ, сат, saa, saa ya ukutani, கடிகாரம், గడియారం,
  orasan, گھڑی, گھڑیال
- picture, painting, photo, photograph | 画, 照片, 图片, 絵, 写真, 그림, 사진, tableau, photo, cuadro, foto, quadro, صورة,
  لوحة, รูปภาพ, tranh, ảnh, bild, картина, фотография, resim, tablo, schilderij, obraz, zdjęcie, तस्वीर, gambar,
  lukisan, tavla, фотографія, obrázek, πίνακας, κάδρο, εικόνα, תמונה, تابلو, عکس, taulu, kuva, kép, tablou, poză,
  ছবি, снимка, quadre, billede, maleri, ચિત્ર, ફોટો, slika, fotografija, चित्र, फोटो, bilde, ਤਸਵੀਰ, ਫੋਟੋ, fotka,
  слика, фотографија, picha, படம், போட்டோ, ఫోటో, పటం, larawan, litrato, تصویر, فوٹو
- candle | 蜡烛, ろうそく, キャンドル, 양초, bougie, vela, شمعة, เทียน, nến, kerze, candela, свеча, mum, kaars, świeca, świeczka,
  मोमबत्ती, lilin, stearinljus, свічка, svíčka, κερί, נר, شمع, kynttilä, gyertya, lumânare, মোমবাতি, свещ, espelma,
  stearinlys, lys, મીણબત્તી, svijeća, मेणबत्ती, ਮੋਮਬੱਤੀ, sviečka, свећа, mshumaa, மெழுகுவர்த்தி, కొవ్వొత్తి, క్యాండిల్,
  kandila, موم بتی
- plant, houseplant, potted plant | 植物, 盆栽, 観葉植物, 식물, 화초, plante, planta, نبتة, نبات, ต้นไม้, cây cảnh, pflanze,
  pianta, растение, bitki, plant, roślina, पौधा, tanaman, växt, рослина, rostlina, φυτό, צמח, گیاه, kasvi, növény,
  plantă, গাছ, চারা, potteplante, છોડ, biljka, रोप, झाड, pokok, tumbuhan, ਬੂਟਾ, ਪੌਦਾ, rastlina, биљка, mmea, செடி,
  మొక్క, halaman, پودا
- flower, blossom | 花, 花朵, 꽃, fleur, flor, زهرة, ดอกไม้, hoa, blume, fiore, цветок, çiçek, bloem, kwiat, फूल,
  bunga, blomma, квітка, květina, kytka, λουλούδι, פרח, گل, kukka, virág, floare, ফুল, цвете, цветя, blomst, ફૂલ,
  cvijet, cvijeće, ਫੁੱਲ, kvet, kvetina, цвет, цвеће, ua, maua, பூ, மலர், పువ్వు, పూలు, bulaklak, پھول
- refrigerator, fridge | 冰箱, 冷蔵庫, 냉장고, réfrigérateur, frigo, nevera, refrigerador, frigorífico, geladeira, ثلاجة,
  ตู้เย็น, tủ lạnh, kühlschrank, frigorifero, холодильник, buzdolabı, koelkast, lodówka, फ्रिज, kulkas, lemari
  es, kylskåp, kyl, lednice, lednička, ψυγείο, מקרר, یخچال, jääkaappi, hűtő, hűtőszekrény, frigider, ফ্রিজ, রেফ্রিজারেটর,
  хладилник, frigorífic, køleskab, ફ્રિજ, ફ્રીજ, hladnjak, frižider, फ्रीज, peti sejuk, peti ais, kjøleskap, ਫਰਿੱਜ,
  ਫ਼ਰਿੱਜ, chladnička, фрижидер, friji, jokofu, ஃப்ரிட்ஜ், குளிர்சாதனப் பெட்டி, பிரிட்ஜ், ఫ్రిజ్, ఫ్రిడ్జ్, ref,
  pridyider, فریج, ریفریجریٹر, الثلاجة, تلاجة, التلاجة, براد, ফ্রিজে, ফ্রিজের, lednici, ledničku, ledničky, eisschrank,
  eiskasten, ψυγείου, ψυγειάκι, refri, heladera, یخچالو, jääkaappiin, jääkaapin, jääkaapista, frigidaire, המקרר,
  פריג'ידר, फ़्रिज, hűtőbe, hűtőt, frigó, kulkasnya, れいぞうこ, 냉장실, ijskast, lodówkę, lodówki, lodówce, geleira,
  frigiderul, frigiderului, холодос, kylen, kylskåpet, ตู้แช่เย็น, buzdolabına, buzdolabını, buzdolabından, холодильника,
  tủ mát, 电冰箱, 電冰箱, 雪櫃
- freezer, deep freeze | 冰柜, 冷冻室, 冷凍庫, 냉동고, 냉동실, congélateur, congelador, freezer, فريزر, مجمد, ช่องแช่แข็ง, tủ
  đông, gefrierschrank, gefrierfach, congelatore, морозилка, морозильник, dondurucu, vriezer, zamrażarka, फ्रीज़र,
  frys, mrazák, mraznička, καταψύκτης, κατάψυξη, מקפיא, فریزر, pakastin, fagyasztó, mélyhűtő, congelator, ফ্রিজার,
  ডিপ ফ্রিজ, фризер, fryser, ફ્રીઝર, zamrzivač, ledenica, फ्रीझर, peti sejuk beku, fryseboks, ਫਰੀਜ਼ਰ, замрзивач,
  friza, ஃப்ரீசர், ఫ్రీజర్
- microwave, microwave oven | 微波炉, 微波爐, 電子レンジ, レンジ, 전자레인지, micro-ondes, microondas, ميكروويف, ไมโครเวฟ, lò vi
  sóng, mikrowelle, microonde, микроволновка, микроволновая печь, mikrodalga, magnetron, mikrofalówka, माइक्रोवेव,
  microwave, mikrovågsugn, mikro, мікрохвильовка, мікрохвильова піч, mikrovlnka, mikrovlnná trouba, φούρνος μικροκυμάτων,
  מיקרוגל, مایکروویو, مایکروفر, mikroaaltouuni, mikró, mikrohullámú sütő, cuptor cu microunde, microunde, মাইক্রোওয়েভ,
  микровълнова, микровълнова печка, microones, mikroovn, mikrobølgeovn, માઇક્રોવેવ, માઈક્રોવેવ, mikrovalna, mikrovalna
  pećnica, मायक्रोवेव्ह, ketuhar gelombang mikro, ਮਾਈਕ੍ਰੋਵੇਵ, mikrovlnná rúra, микроталасна, микроталасна пећница,
  mikrowevu, மைக்ரோவேவ், మైక్రోవేవ్, مائیکروویو, مائیکرو ویو, الميكروويف, مايكرويف, ميكرويف, মাইক্রোওয়েভে, মাইক্রোওভেন,
  mikrovlnku, mikrovlnky, mikrovlnce, mikrowellenherd, φούρνο μικροκυμάτων, μικροκυμάτων, μικροκύματα, micro,
  horno de microondas, ماکروفر, ماکروویو, mikroon, mikron, micro-onde, micro ondes, מיקרו, המיקרו, המיקרוגל, माइक्रोवेव
  ओवन, mikróba, mikrót, mikrosütő, mikrowave, oven microwave, forno a microonde, 전자렌지, 전자 레인지, microgolf, microgolfoven,
  mikrofalówkę, mikrofalówki, mikrofala, mikrofali, micro-ondas, micro ondas, cuptorul cu microunde, микроволновку,
  свч, микроволновую печь, micron, mikrovågsugnen, เตาไมโครเวฟ, เวฟ, mikrodalgaya, mikrodalgayı, mikro dalga,
  мікрохвильовку, мікрохвильовці, мікрохвильову піч, lò vi ba, lò viba
- oven | 烤箱, オーブン, 오븐, four, horno, forno, فرن, เตาอบ, lò nướng, ofen, backofen, духовка, печь, fırın, oven, piekarnik,
  ओवन, ugn, піч, trouba, φούρνος, תנור, فر, uuni, sütő, cuptor, ওভেন, фурна, forn, ovn, ઓવન, pećnica, rerna, ओव्हन,
  ketuhar, stekeovn, ਓਵਨ, rúra, рерна, пећница, oveni, tanuri, ஓவன், ఓవెన్, hurno, اوون, الفرن, ওভেনে, আভেন, troubu,
  trouby, troubě, backrohr, röhre, φούρνο, φουρνάκι, φούρνου, hornito, فر گاز, uuniin, uunin, uunista, mini-four,
  התנור, תנור אפייה, अवन, sütőt, sütőbe, sütőből, ovennya, fornetto, 天火, 오븐기, oventje, bakoven, piekarnika, piecyk,
  duchówka, forninho, cuptorul, cuptorului, духовку, духовке, духовой шкаф, ugnen, ตู้อบ, fırını, fırına, fırının,
  fırından, духовці, духову шафу, lò, 烤炉, 烤爐, 焗爐
- stove, cooker, hob, cooktop, stovetop, range | 炉子, 灶台, 炉灶, コンロ, 가스레인지, 스토브, cuisinière, estufa, fogón, fogão,
  موقد, بوتاجاز, เตา, bếp, herd, fornello, piano cottura, плита, ocak, fornuis, kookplaat, kuchenka, चूल्हा, स्टोव,
  kompor, spis, sporák, vařič, ηλεκτρική κουζίνα, εστίες, כיריים, اجاق, اجاق گاز, liesi, hella, tűzhely, aragaz,
  plită, চুলা, উনুন, печка, котлон, fogons, vitroceràmica, komfur, ચૂલો, ગેસ, સ્ટવ, štednjak, ploča za kuhanje,
  शेगडी, गॅस, स्टोव्ह, dapur gas, dapur memasak, komfyr, platetopp, ਚੁੱਲ੍ਹਾ, ਗੈਸ, ਸਟੋਵ, varná doska, шпорет, jiko,
  அடுப்பு, ஸ்டவ், పొయ్యి, స్టవ్, kalan, lutuan, چولہا, اسٹوو, البوتاجاز, الغاز, الموقد, চুলায়, স্টোভ, varnou
  desku, plotnu, kochfeld, kocher, ceranfeld, κουζίνα, cocina, vitro, vitrocerámica, گاز, hellalle, liedelle,
  gazinière, plaque de cuisson, réchaud, הכיריים, כירה, גז, הגז, चूल्हे, गैस, tűzhelyre, tűzhelyet, főzőlap, kompornya,
  kompor gas, fornelli, cucina a gas, ガスコンロ, ガス台, こんろ, 가스렌지, 인덕션, gasfornuis, gasstel, kuchenkę, kuchence, płytę,
  płycie, placa, aragazul, plita, плиту, плите, плитку, варочную панель, spisen, häll, hällen, เตาแก๊ส, เตาไฟฟ้า,
  ocağı, ocağa, ocağın, ocaktaki, плиті, варильну поверхню, bếp ga, bếp từ, bếp lò, 爐子, 瓦斯爐
- burner, hotplate, hot plate, ring | 灶头, 炉头, バーナー, 버너, 화구, brûleur, quemador, hornilla, queimador, شعلة, หัวเตา,
  đầu đốt, herdplatte, kochplatte, fornello, конфорка, ocak gözü, brander, kookpit, palnik, बर्नर, tungku, kokplatta,
  пальник, hořák, plotýnka, εστία, μάτι κουζίνας, מבער, כירה, شعله, keittolevy, poltin, főzőlap, gázrózsa, arzător,
  ochi de aragaz, বার্নার, котлон, горелка, fogó, cremador, kogeplade, blus, બર્નર, plamenik, grijaća ploča, penunu,
  kokeplate, plate, ਬਰਨਰ, horák, platnička, рингла, горионик, kichomeo, bana ya jiko, பர்னர், బర్నర్, برنر, الشعلة,
  عين البوتاجاز, عين الغاز, বার্নারে, হটপ্লেট, plotýnku, plotýnce, brenner, kochstelle, μάτι, μάτι της κουζίνας,
  γκαζάκι, hornalla, fogón, شعله گاز, سرشعله, levy, levylle, feu, plaque, plaque chauffante, להבה, הלהבה, פלטה,
  हॉट प्लेट, égő, rezsó, főzőzóna, mata kompor, tungku kompor, fuoco, piastra, bruciatore, 五徳, ホットプレート, 火口, 핫플레이트,
  pit, gaspit, kookzone, palniku, pole grzejne, fajerkę, boca do fogão, bico do fogão, boca, ochiul, arzătorul,
  конфорку, конфорке, горелку, комфорку, platta, plattan, spisplattan, หัวเตาแก๊ส, แผ่นความร้อน, ocak gözüne,
  ocağın gözü, bek, конфорці, họng bếp, mâm nhiệt, vùng nấu, 灶眼, 爐頭, 爐口
- toaster | 烤面包机, 多士炉, トースター, 토스터, grille-pain, tostadora, torradeira, محمصة, เครื่องปิ้งขนมปัง, máy nướng bánh
  mì, toaster, tostapane, тостер, ekmek kızartma makinesi, broodrooster, toster, टोस्टर, pemanggang roti, brödrost,
  topinkovač, toustovač, φρυγανιέρα, τοστιέρα, טוסטר, מצנם, توستر, leivänpaahdin, kenyérpirító, prăjitor de pâine,
  টোস্টার, torradora, brødrister, ટોસ્ટર, pembakar roti, ਟੋਸਟਰ, hriankovač, toastovač, tosta, kibanikio, டோஸ்டர்,
  టోస్టర్, ٹوسٹر
- dishwasher | 洗碗机, 食洗機, 食器洗い機, 식기세척기, lave-vaisselle, lavavajillas, lavaplatos, lava-louças, غسالة صحون, غسالة
  أطباق, เครื่องล้างจาน, máy rửa bát, máy rửa chén, spülmaschine, geschirrspüler, lavastoviglie, посудомойка,
  посудомоечная машина, bulaşık makinesi, vaatwasser, zmywarka, डिशवॉशर, mesin cuci piring, diskmaskin, посудомийка,
  посудомийна машина, myčka, πλυντήριο πιάτων, מדיח, מדיח כלים, ماشین ظرفشویی, astianpesukone, tiskikone, mosogatógép,
  mașină de spălat vase, ডিশওয়াশার, съдомиялна, миялна, rentaplats, rentavaixelles, opvaskemaskine, opvasker,
  ડિશવોશર, perilica suđa, perilica posuđa, mesin basuh pinggan, mesin pencuci pinggan, oppvaskmaskin, ਡਿਸ਼ਵਾਸ਼ਰ,
  umývačka, umývačka riadu, машина за судове, судомашина, mashine ya kuosha vyombo, mashine ya kuoshea vyombo,
  டிஷ்வாஷர், பாத்திரம் கழுவும் இயந்திரம், డిష్‌వాషర్, డిష్ వాషర్, ڈش واشر
- washing machine, washer | 洗衣机, 洗濯機, 세탁기, lave-linge, machine à laver, lavadora, máquina de lavar, غسالة, เครื่องซักผ้า,
  máy giặt, waschmaschine, lavatrice, стиральная машина, çamaşır makinesi, wasmachine, pralka, वॉशिंग मशीन, mesin
  cuci, tvättmaskin, пральна машина, пралка, pračka, πλυντήριο, πλυντήριο ρούχων, מכונת כביסה, ماشین لباسشویی,
  لباسشویی, pesukone, pyykinpesukone, mosógép, mașină de spălat, ওয়াশিং মেশিন, пералня, rentadora, vaskemaskine,
  વોશિંગ મશીન, perilica rublja, perilica, mesin basuh, vaskemaskin, ਵਾਸ਼ਿੰਗ ਮਸ਼ੀਨ, práčka, веш машина, машина
  за веш, mashine ya kufulia, mashine ya kufua, வாஷிங் மெஷின், சலவை இயந்திரம், వాషింగ్ మెషిన్, واشنگ مشین
- dryer, tumble dryer | 烘干机, 乾燥機, 건조기, sèche-linge, secadora, مجفف, เครื่องอบผ้า, máy sấy, trockner, asciugatrice,
  сушилка, kurutma makinesi, droger, suszarka, ड्रायर, pengering, torktumlare, сушарка, сушильна машина, sušička,
  στεγνωτήριο, מייבש, מייבש כביסה, خشک‌کن, kuivausrumpu, szárítógép, uscător, ড্রায়ার, сушилня, assecadora, tørretumbler,
  ડ્રાયર, sušilica, mesin pengering, pengering pakaian, tørketrommel, ਡਰਾਇਰ, машина за сушење, сушилица, mashine
  ya kukausha, kikaushio, டிரையர், உலர்த்தி, డ్రైయర్, ڈرائر
- coffee machine, coffee maker, espresso machine | 咖啡机, コーヒーメーカー, 커피 머신, machine à café, cafetière, cafetera,
  cafeteira, máquina de café, آلة قهوة, เครื่องชงกาแฟ, máy pha cà phê, kaffeemaschine, macchina del caffè, кофемашина,
  кофеварка, kahve makinesi, koffiezetapparaat, ekspres do kawy, कॉफी मशीन, mesin kopi, kaffebryggare, кавоварка,
  кавомашина, kávovar, καφετιέρα, μηχανή καφέ, מכונת קפה, قهوه‌ساز, kahvinkeitin, kahvikone, kávéfőző, kávégép,
  cafetieră, espressor, কফি মেশিন, кафемашина, кафеварка, màquina de cafè, kaffemaskine, કોફી મશીન, કોફી મેકર,
  aparat za kavu, कॉफी मेकर, pembuat kopi, kaffemaskin, kaffetrakter, ਕੌਫੀ ਮਸ਼ੀਨ, ਕੌਫੀ ਮੇਕਰ, апарат за кафу, mashine
  ya kahawa, காபி மெஷின், காபி மேக்கர், కాఫీ మెషిన్, కాఫీ మేకర్, کافی مشین, کافی میکر
- blender, liquidiser | 搅拌机, ミキサー, ブレンダー, 믹서기, mixeur, blender, licuadora, batidora, liquidificador, خلاط, เครื่องปั่น,
  máy xay sinh tố, mixer, frullatore, блендер, मिक्सी, ब्लेंडर, mixér, μπλέντερ, בלנדר, مخلوط‌کن, tehosekoitin,
  turmixgép, ব্লেন্ডার, пасатор, batedora de vas, liquadora, બ્લેન્ડર, મિક્સર, मिक्सर, pengisar, ਬਲੈਂਡਰ, ਮਿਕਸੀ,
  blenda, மிக்ஸி, பிளெண்டர், మిక్సీ, బ్లెండర్, بلینڈر
- rice cooker | 电饭煲, 电饭锅, 炊飯器, 밥솥, cuiseur à riz, arrocera, panela de arroz, طباخ أرز, หม้อหุงข้าว, nồi cơm điện,
  reiskocher, cuociriso, рисоварка, pilav makinesi, rijstkoker, ryżowar, राइस कुकर, penanak nasi, riskokare, rýžovar,
  βραστήρας ρυζιού, סיר אורז, پلوپز, riisinkeitin, rizsfőző, aparat de gătit orez, রাইস কুকার, оризоварка, arrossera,
  riskoger, રાઇસ કૂકર, કૂકર, kuhalo za rižu, राईस कुकर, कुकर, periuk nasi, riskoker, ਰਾਈਸ ਕੁੱਕਰ, ਕੁੱਕਰ, ryžovar,
  кувало за пиринач, jiko la wali, ரைஸ் குக்கர், குக்கர், రైస్ కుక్కర్, కుక్కర్, رائس ککر
- fan | 风扇, 电扇, 扇風機, 선풍기, ventilateur, ventilador, مروحة, พัดลม, quạt, ventilator, ventilatore, вентилятор, vantilatör,
  wentylator, पंखा, kipas angin, fläkt, ventilátor, větrák, ανεμιστήρας, מאוורר, پنکه, tuuletin, পাখা, ফ্যান,
  вентилатор, blæser, પંખો, फॅन, kipas, vifte, ਪੱਖਾ, feni, panka, மின்விசிறி, ஃபேன், ఫ్యాన్, పంకా, bentilador,
  electric fan, پنکھا
- vacuum cleaner, vacuum, hoover | 吸尘器, 掃除機, 청소기, aspirateur, aspiradora, aspirador, مكنسة كهربائية, เครื่องดูดฝุ่น,
  máy hút bụi, staubsauger, aspirapolvere, пылесос, elektrikli süpürge, stofzuiger, odkurzacz, वैक्यूम क्लीनर,
  penyedot debu, dammsugare, пилосос, пилосмок, vysavač, ηλεκτρική σκούπα, שואב אבק, جاروبرقی, imuri, pölynimuri,
  porszívó, aspirator, ভ্যাকুয়াম ক্লিনার, прахосмукачка, støvsuger, વેક્યુમ ક્લીનર, usisavač, व्हॅक्यूम क्लिनर,
  vakum, pembersih hampagas, ਵੈਕਿਊਮ ਕਲੀਨਰ, vysávač, усисивач, kifyonza vumbi, kivuta vumbi, வேக்யூம் கிளீனர்,
  వాక్యూమ్ క్లీనర్, ویکیوم کلینر, ویکیوم
- iron | 熨斗, アイロン, 다리미, fer à repasser, plancha, ferro de passar, مكواة, เตารีด, bàn là, bàn ủi, bügeleisen, ferro
  da stiro, утюг, ütü, strijkijzer, żelazko, इस्त्री, setrika, strykjärn, праска, žehlička, σίδερο, מגהץ, اتو,
  silitysrauta, vasaló, fier de călcat, ইস্ত্রি, ютия, planxa, strygejern, ઇસ્ત્રી, glačalo, pegla, seterika,
  strykejern, ਪ੍ਰੈੱਸ, ਇਸਤਰੀ, пегла, pasi, இஸ்திரிப் பெட்டி, அயர்ன் பாக்ஸ், ఇస్త్రీ పెట్టె, ఐరన్ బాక్స్, plantsa,
  استری
- scale, scales, balance | 秤, 天平, はかり, 저울, balance, báscula, balanza, balança, ميزان, เครื่องชั่ง, ตาชั่ง, cân,
  waage, bilancia, весы, terazi, tartı, weegschaal, waga, तराज़ू, timbangan, våg, ваги, терези, váha, ζυγαριά,
  מאזניים, משקל, ترازو, vaaka, mérleg, cântar, দাঁড়িপাল্লা, ওজন মাপার যন্ত্র, кантар, везна, bàscula, vægt, ત્રાજવું,
  વજનકાંટો, vaga, तराजू, वजनकाटा, penimbang, vekt, ਤੱਕੜੀ, ਕੰਡਾ, вага, mizani, mzani, தராசு, எடை இயந்திரம், త్రాసు,
  తక్కెడ
- sink, basin, washbasin | 水槽, 水池, 洗手池, シンク, 流し, 洗面台, 싱크대, 세면대, évier, lavabo, fregadero, pia, lava-louça, حوض,
  مغسلة, อ่างล้างจาน, อ่างล้างมือ, bồn rửa, spüle, waschbecken, spülbecken, lavello, lavandino, раковина, мойка,
  evye, gootsteen, wasbak, zlew, umywalka, सिंक, wastafel, bak cuci, diskho, handfat, vask, мийка, dřez, umyvadlo,
  νεροχύτης, νιπτήρας, כיור, سینک, روشویی, tiskiallas, lavuaari, pesuallas, mosogató, mosdó, chiuvetă, সিঙ্ক,
  বেসিন, мивка, умивалник, pica, aigüera, håndvask, સિંક, બેસિન, sudoper, umivaonik, बेसिन, sinki, singki, oppvaskkum,
  ਸਿੰਕ, ਵਾਸ਼ਬੇਸਿਨ, drez, umývadlo, судопера, лавабо, சிங்க், வாஷ்பேசின், సింక్, వాష్ బేసిన్, lababo, سنک, بیسن,
  الحوض, مجلى, المغسلة, সিংক, বেসিনে, dřezu, umyvadla, abwasch, νεροχύτη, νιπτήρα, γούρνα, pileta, tarja, ظرفشویی,
  allas, altaaseen, vasque, הכיור, כיור המטבח, वॉशबेसिन, mosogatóba, mosdókagyló, tempat cuci piring, acquaio,
  流し台, 개수대, 씽크대, spoelbak, pompbak, zlewu, zlewozmywak, umywalkę, lava-loiça, lavatório, chiuveta, chiuvetei,
  lavoar, раковину, мойку, умывальник, diskhon, vasken, handfatet, ซิงค์, อ่าง, lavaboya, evyeye, eviye, мийку,
  умивальник, chậu rửa, bồn rửa chén, la va bô, 洗碗池, 洗手台
- faucet, tap, spigot | 水龙头, 水龍頭, 蛇口, 수도꼭지, robinet, grifo, canilla, torneira, صنبور, حنفية, ก๊อกน้ํา, vòi nước,
  wasserhahn, rubinetto, кран, musluk, kraan, kran, नल, keran, змішувач, kohoutek, βρύση, ברז, شیر آب, hana, csap,
  কল, পানির কল, чешма, aixeta, vandhane, hane, નળ, slavina, pipa, नळ, paip, pili, spring, ਟੂਟੀ, ਨਲਕਾ, kohútik,
  vodovodná batéria, славина, чесма, bomba, mfereji, குழாய், பைப், కుళాయి, నల్లా, gripo, نل, نلکا, ٹونٹی
- door | 门, 門, ドア, 扉, 戸, 문, porte, puerta, porta, باب, ประตู, cửa, tür, sportello, дверь, дверца, kapı, deur,
  drzwi, drzwiczki, दरवाज़ा, pintu, dörr, lucka, двері, дверцята, dveře, dvířka, πόρτα, דלת, درب, ovi, luukku,
  ajtó, ușă, দরজা, врата, вратичка, dør, låge, દરવાજો, બારણું, vrata, दार, दरवाजा, ਦਰਵਾਜ਼ਾ, ਬੂਹਾ, dvere, dvierka,
  mlango, கதவு, తలుపు, డోర్, pinto, pintuan, دروازہ, الباب, درفة, ضلفة, দরজাটা, পাল্লা, কপাট, dveří, dvířek, türe,
  türchen, πορτάκι, πόρτας, puertita, درو, در رو, oven, ovea, portillon, battant, הדלת, דלתות, दरवाजे, किवाड़,
  पल्ला, ajtót, ajtaját, pintunya, anta, とびら, 문짝, 도어, deurtje, drzwiczek, portinha, ușa, ușii, ușiță, дверцу,
  дверку, dörren, luckan, บานประตู, บานตู้, kapıyı, kapısını, kapının, дверці, дверей, cánh cửa, cửa tủ, 房门, 柜门
- window | 窗户, 窗, 窓, 창문, fenêtre, ventana, janela, نافذة, شباك, หน้าต่าง, cửa sổ, fenster, finestra, окно, pencere,
  raam, okno, खिड़की, jendela, fönster, вікно, παράθυρο, חלון, پنجره, ikkuna, ablak, fereastră, geam, জানালা,
  прозорец, vindue, બારી, prozor, खिडकी, tingkap, vindu, ਖਿੜਕੀ, ਬਾਰੀ, прозор, dirisha, ஜன்னல், சன்னல், కిటికీ,
  bintana, کھڑکی
- handle, grip, pull | 把手, 手柄, 拉手, 取っ手, ハンドル, 持ち手, 손잡이, poignée, anse, manche, asa, mango, manija, alça, puxador,
  maçaneta, مقبض, ที่จับ, ด้าม, tay cầm, tay nắm, griff, henkel, klinke, maniglia, manico, ручка, рукоятка, kulp,
  sap, handvat, greep, uchwyt, klamka, rączka, हैंडल, हत्था, gagang, pegangan, handtag, руків'я, klika, rukojeť,
  úchytka, χερούλι, λαβή, ידית, دسته, دستگیره, kahva, fogantyú, kilincs, mâner, clanță, হাতল, дръжка, nansa, mànec,
  maneta, håndtag, hank, હેન્ડલ, હાથો, ručka, kvaka, हँडल, मूठ, pemegang, tangkai, håndtak, ਹੈਂਡਲ, ਹੱਥਾ, rukoväť,
  kľučka, дршка, mpini, kishikio, கைப்பிடி, హ్యాండిల్, పిడి, hawakan, tatangnan, ہینڈل, دستہ, المقبض, مسكة, يد,
  أوكرة, হাতলটা, হ্যান্ডেল, madlo, úchytku, kliku, stiel, χειρολαβή, tirador, kahvasta, ripa, vedin, הידית, ידיות,
  हत्थे, fogantyút, nyél, handel, impugnatura, 取手, 핸들, 문고리, klink, hendel, rączkę, klamkę, ucho, cabo, mânerul,
  toartă, ручку, рукоятку, handtaget, skaftet, มือจับ, หูจับ, kulbu, sapı, держак, quai, cán, 手把
- knob, dial | 旋钮, つまみ, ノブ, ダイヤル, 노브, 다이얼, bouton, molette, perilla, pomo, botão, مقبض, ลูกบิด, ปุ่มหมุน, núm,
  knauf, drehknopf, manopola, pomello, ручка, регулятор, düğme, topuz, draaiknop, knop, pokrętło, gałka, नॉब,
  घुंडी, kenop, vred, knopp, кругла ручка, knoflík, πόμολο, כפתור סיבובי, חוגה, ولوم, دستگیره گرد, nuppi, forgatógomb,
  buton rotativ, নব, копче, врътка, pom, rodeta, drejeknap, નોબ, ડાયલ, okretni gumb, regulator, डायल, tombol,
  knott, vribryter, ਨੌਬ, ਡਾਇਲ, otočný gombík, regulátor, окретно дугме, регулатор, kifundo, nobu, குமிழ், நாப்,
  నాబ్, pihitan, ناب, ڈائل, مفتاح, المفتاح, مقبض دوار, নবটা, ডায়াল, knoflíkem, kolečko, regler, knebel, ροδέλα,
  περιστροφικό διακόπτη, mando, ruedita, پیچ, پیچ گاز, nuppia, säädin, väännin, bouton rotatif, manette, החוגה,
  בורר, כפתור מסתובב, tekerő, tekerőgomb, tekerőt, tombol putar, putaran, rotella, ツマミ, 조절 손잡이, gałkę, kurek,
  botão giratório, manípulo, maçaneta, butonul rotativ, rotiță, rotița, крутилка, крутилку, переключатель, vredet,
  ratten, ที่หมุน, çevirme düğmesi, ayar düğmesi, topuzu, перемикач, núm vặn, nút xoay, nút vặn, 旋鈕, 转钮, 轉鈕
- button, push button | 按钮, 按键, 按鈕, ボタン, 버튼, 단추, bouton, botón, botão, زر, ปุ่ม, nút, knopf, taste, pulsante,
  bottone, tasto, кнопка, düğme, buton, tuş, knop, przycisk, guzik, बटन, tombol, knapp, tlačítko, κουμπί, כפתור,
  לחצן, دکمه, painike, nappi, gomb, বোতাম, бутон, копче, botó, polsador, knap, બટન, gumb, tipka, बटण, butang,
  ਬਟਨ, tlačidlo, gombík, дугме, тастер, kitufe, kibonyezo, பட்டன், பொத்தான், బటన్, మీట, pindutan, بٹن, الزر, زرار,
  كبسة, دكمة, বাটন, সুইচ, čudlík, čudl, druckknopf, κουμπάκι, πλήκτρο, pulsador, tecla, دگمه, کلید, nappia, nappula,
  touche, bouton-poussoir, הכפתור, הלחצן, स्विच, gombot, nyomógomb, tombolnya, 押しボタン, 누름단추, knopje, drukknop,
  toets, klawisz, botões, butonul, tastă, кнопку, кнопочка, кнопочку, knappen, ปุ่มกด, düğmeye, tuşa, nút bấm,
  nút nhấn, phím, 按鍵
- switch, light switch | 开关, 開關, スイッチ, 스위치, interrupteur, interruptor, مفتاح كهربائي, สวิตช์, công tắc, schalter,
  interruttore, выключатель, переключатель, şalter, elektrik düğmesi, schakelaar, włącznik, przełącznik, स्विच,
  sakelar, saklar, strömbrytare, вимикач, перемикач, vypínač, spínač, διακόπτης, מתג, מפסק, کلید برق, kytkin,
  katkaisija, kapcsoló, întrerupător, comutator, সুইচ, ключ за лампа, превключвател, kontakt, afbryder, સ્વિચ,
  prekidač, suis, bryter, lysbryter, ਸਵਿੱਚ, прекидач, swichi, சுவிட்ச், ஸ்விட்ச், స్విచ్, suwits, سوئچ
- socket, outlet, power outlet, receptacle | 插座, コンセント, ソケット, 콘센트, 소켓, prise, enchufe, tomacorriente, tomada,
  مقبس, เต้ารับ, ổ cắm, steckdose, presa, розетка, priz, stopcontact, gniazdko, सॉकेट, stopkontak, uttag, elektrická
  zásuvka, zásuvka, πρίζα, שקע, پریز, pistorasia, konnektor, aljzat, priză, সকেট, контакт, endoll, presa de corrent,
  stikkontakt, સોકેટ, utičnica, soket, ਸਾਕਟ, утичница, штекер, soketi, சாக்கெட், பிளக் பாயிண்ட், సాకెట్, ప్లగ్
  పాయింట్, saksakan, ساکٹ
- plug | 插头, プラグ, 플러그, fiche, enchufe, clavija, plugue, ficha, قابس, ปลั๊ก, phích cắm, stecker, spina, штекер,
  штепсель, fiş, stekker, wtyczka, प्लग, steker, colokan, stickkontakt, zástrčka, φις, βύσμα, תקע, دوشاخه, pistoke,
  pistotulppa, villásdugó, csatlakozó, ștecher, প্লাগ, щепсел, clavilla, endoll, stik, પ્લગ, utikač, palam, plag,
  støpsel, plugg, ਪਲੱਗ, утикач, plagi, பிளக், ప్లగ్, پلگ
- hook, peg | 钩子, 挂钩, フック, 고리, 걸이, crochet, gancho, خطاف, ตะขอ, móc, haken, gancio, крючок, крюк, kanca, haak,
  hak, haczyk, हुक, खूंटी, kait, gantungan, krok, гачок, гак, háček, hák, γάντζος, άγκιστρο, וו, قلاب, koukku,
  kampó, horog, cârlig, হুক, আংটা, кука, кукичка, ganxo, krog, knage, હૂક, ખીંટી, kuka, kukica, खुंटी, cangkuk,
  penyangkut, knagg, ਹੁੱਕ, ਕਿੱਲੀ, háčik, кукица, ndoano, kulabu, கொக்கி, కొక్కెం, హుక్, sabitan, kawit, ہک, کھونٹی
- lever | 拉杆, 杠杆, レバー, 레버, levier, manette, palanca, alavanca, رافعة, คันโยก, cần gạt, hebel, leva, рычаг, manivela,
  levye, hendel, dźwignia, लीवर, tuas, spak, важіль, páka, páčka, μοχλός, מנוף, ידית הפעלה, اهرم, vipu, emelőkar,
  manetă, pârghie, লিভার, лост, ръчка, håndtag, løftestang, લીવર, poluga, ručica, लिव्हर, तरफ, tuil, ਲੀਵਰ, полуга,
  ручица, wenzo, நெம்புகோல், லீவர், లివర్, pingga, لیور
- lock, padlock | 锁, 鎖, 錠, ロック, 자물쇠, serrure, cadenas, cerradura, candado, fechadura, cadeado, قفل, แม่กุญแจ,
  ổ khóa, schloss, serratura, lucchetto, замок, kilit, slot, zamek, kłódka, ताला, gembok, lås, zámek, κλειδαριά,
  λουκέτο, מנעול, lukko, zár, lakat, încuietoare, lacăt, তালা, ключалка, катинар, pany, cadenat, hængelås, તાળું,
  brava, lokot, कुलूप, mangga kunci, kunci pintu, hengelås, ਤਾਲਾ, ਜਿੰਦਰਾ, zámok, zámka, брава, катанац, kufuli,
  kitasa, பூட்டு, తాళం, kandado, تالا, تالہ
- hole, opening | 孔, 洞, 穴, 구멍, trou, agujero, orificio, buraco, furo, ثقب, فتحة, รู, lỗ, loch, buco, foro, отверстие,
  дырка, delik, gat, otwór, dziura, छेद, lubang, hål, отвір, дірка, díra, otvor, τρύπα, οπή, חור, سوراخ, حفره,
  reikä, aukko, lyuk, gaură, orificiu, গর্ত, ছিদ্র, ফুটো, дупка, отвор, forat, obertura, hul, åbning, કાણું, છિદ્ર,
  rupa, भोक, छिद्र, hull, åpning, ਮੋਰੀ, ਛੇਕ, diera, рупа, shimo, tundu, ஓட்டை, துளை, రంధ్రం, కన్నం, butas, چھید
- slot, slit | 插槽, 槽, スロット, 差し込み口, 슬롯, fente, ranura, ranhura, fenda, فتحة, شق, ช่องเสียบ, khe, schlitz, fessura,
  паз, щель, слот, yuva, gleuf, sleuf, szczelina, स्लॉट, खांचा, celah, springa, skåra, проріз, щілина, štěrbina,
  drážka, σχισμή, υποδοχή, חריץ, شکاف, شیار, rako, ura, nyílás, rés, fantă, স্লট, খাঁজ, процеп, escletxa, sprække,
  rille, ખાંચો, સ્લોટ, utor, prorez, खाच, फट, spor, sprekk, ਝਿਰੀ, ਸਲਾਟ, štrbina, прорез, жлеб, mwanya, upenyo,
  ஸ்லாட், பிளவு, స్లాట్, చీలిక, siwang, جھری, سلاٹ, الفتحة, খাঁজে, štěrbinu, škvíru, otvor, drážku, spalt, einschub,
  εγκοπή, rendija, rakoon, encoche, החריץ, खांचे, झिरी, résbe, nyílásba, feritoia, スリット, 投入口, 틈, 투입구, 홈, spleet,
  szczelinę, szparę, otwór, fresta, fanta, прорезь, springan, skåran, ร่อง, สล็อต, yuvaya, yarık, yarığa, щілину,
  rãnh, khe cắm, 卡槽, 缝隙, 縫隙
- compartment, section, cubby | 隔间, 格子, 隔层, 仕切り, 区画, 칸, compartiment, casier, compartimento, حجرة, خانة, ช่อง,
  ngăn, fach, scomparto, отсек, отделение, bölme, vak, przegródka, खाना, kompartemen, fack, відділення, відсік,
  přihrádka, θήκη, χώρισμα, תא, محفظه, lokero, rekesz, খোপ, преграда, rum, ખાનું, pretinac, odjeljak, कप्पा, petak,
  ruang, rom, ਖਾਨਾ, ਖ਼ਾਨਾ, priehradka, priečinok, одељак, sehemu, kijumba, பிரிவு, கம்பார்ட்மெண்ட், అర, కంపార్ట్‌మెంట్,
  kompartimento, خانہ, الخانة, قسم, حجيرة, খোপে, কম্পার্টমেন্ট, přihrádku, přihrádky, přihrádce, abteil, abteilung,
  διαμέρισμα, τμήμα, compartimiento, casillero, sección, قسمت, بخش, lokeroon, osasto, lokerosta, case, התא, खाने,
  कंपार्टमेंट, हिस्से, rekeszbe, fakk, rekeszébe, sekat, bilik, scompartimento, vano, sezione, 収納スペース, 수납칸, 구획,
  vakje, przegródkę, przegródki, komorę, divisória, nicho, divisão, compartimentul, despărțitură, secțiune, ячейку,
  секцию, facket, ช่องเก็บของ, ช่องแบ่ง, bölmeye, bölmesine, gözüne, комірку, секцію, ô, khoang, 隔層
- toilet, loo, lavatory | 马桶, トイレ, 便器, 변기, toilettes, inodoro, váter, vaso sanitário, sanita, مرحاض, ชักโครก,
  โถส้วม, bồn cầu, toilette, klo, gabinetto, унитаз, klozet, tuvalet, wc, toilet, sedes, toaleta, टॉयलेट, kloset,
  toalett, унітаз, туалет, záchod, τουαλέτα, λεκάνη τουαλέτας, אסלה, שירותים, توالت, vessanpönttö, wc-istuin,
  vécé, toaletă, closet, টয়লেট, কমোড, тоалетна, тоалетна чиния, vàter, inodor, ટોઇલેટ, સંડાસ, zahod, wc školjka,
  संडास, tandas, mangkuk tandas, do, ਟਾਇਲਟ, ਪਖਾਨਾ, вц шоља, тоалет, choo, கழிப்பறை, டாய்லெட், టాయిలెట్, మరుగుదొడ్డి,
  inidoro, kubeta, ٹوائلٹ, کموڈ
- bathtub, bath, tub | 浴缸, 浴槽, バスタブ, 욕조, baignoire, bañera, tina, banheira, حوض استحمام, بانيو, อ่างอาบน้ํา, bồn
  tắm, badewanne, vasca, ванна, küvet, badkuip, wanna, बाथटब, bak mandi, badkar, vana, μπανιέρα, אמבטיה, وان,
  kylpyamme, amme, kád, fürdőkád, cadă, বাথটাব, вана, banyera, badekar, બાથટબ, kada, tab mandi, ਬਾਥਟੱਬ, vaňa,
  када, beseni la kuogea, hodhi, குளியல் தொட்டி, பாத் டப், బాత్ టబ్, స్నానపు తొట్టి, باتھ ٹب
- light bulb, bulb, lightbulb | 灯泡, 電球, 전구, ampoule, bombilla, foco, lâmpada, لمبة, หลอดไฟ, bóng đèn, glühbirne,
  lampadina, лампочка, ampul, gloeilamp, żarówka, बल्ब, bohlam, glödlampa, žárovka, λαμπτήρας, γλόμπος, נורה,
  لامپ, hehkulamppu, villanykörte, izzó, bec, বাল্ব, крушка, bombeta, elpære, pære, બલ્બ, žarulja, mentol, lyspære,
  ਬਲਬ, ਬੱਲਬ, žiarovka, сијалица, balbu, glopu, பல்பு, பல்ப், బల్బు, bombilya, bumbilya, بلب
- wheel | 轮子, 车轮, 車輪, ホイール, 바퀴, roue, rueda, roda, عجلة, ล้อ, bánh xe, rad, ruota, колесо, tekerlek, wiel, koło,
  पहिया, hjul, kolo, kolečko, ρόδα, τροχός, גלגל, چرخ, pyörä, kerék, roată, চাকা, колело, પૈડું, kotač, चाक, ਪਹੀਆ,
  koleso, koliesko, точак, gurudumu, சக்கரம், చక్రం, gulong, پہیہ
- apple | 苹果, 蘋果, りんご, リンゴ, 사과, pomme, manzana, maçã, تفاحة, تفاح, แอปเปิ้ล, táo, apfel, mela, яблоко, elma, appel,
  jabłko, सेब, apel, äpple, яблуко, jablko, μήλο, תפוח, سیب, omena, alma, măr, আপেল, ябълка, poma, æble, સફરજન,
  jabuka, सफरचंद, epal, eple, ਸੇਬ, јабука, tufaha, tofaa, ஆப்பிள், ఆపిల్, యాపిల్, mansanas
- banana | 香蕉, バナナ, 바나나, banane, plátano, banana, موزة, موز, กล้วย, chuối, банан, muz, banaan, banan, केला, pisang,
  banán, μπανάνα, בננה, banaani, banană, কলা, plàtan, કેળું, केळे, केळ, ਕੇਲਾ, банана, ndizi, வாழைப்பழம், అరటిపండు,
  అరటి పండు, saging, کیلا
- orange | 橙子, 橘子, オレンジ, 오렌지, orange, naranja, laranja, برتقالة, برتقال, ส้ม, cam, apfelsine, arancia, апельсин,
  portakal, sinaasappel, pomarańcza, संतरा, jeruk, apelsin, помаранча, pomeranč, πορτοκάλι, תפוז, پرتقال, appelsiini,
  narancs, portocală, কমলালেবু, কমলা, портокал, taronja, appelsin, સંતરું, નારંગી, naranča, संत्रे, संत्र, oren,
  buah oren, ਸੰਤਰਾ, pomaranč, поморанџа, наранџа, chungwa, ஆரஞ்சு, ஆரஞ்சுப் பழம், నారింజ, ఆరెంజ్, dalandan, kahel,
  مالٹا, سنگترہ
- lemon | 柠檬, 檸檬, レモン, 레몬, citron, limón, limão, ليمونة, ليمون, เลมอน, มะนาว, chanh, zitrone, limone, лимон, limon,
  citroen, cytryna, नींबू, lemon, citrón, λεμόνι, לימון, لیمو, sitruuna, citrom, lămâie, লেবু, llimona, લીંબુ,
  limun, लिंबू, sitron, ਨਿੰਬੂ, лимун, limau, limao, எலுமிச்சை, எலுமிச்சம்பழம், నిమ్మకాయ, لیموں, نیمبو
- lime | 青柠, 酸橙, ライム, 라임, citron vert, lima, limão, ليمون أخضر, มะนาว, chanh xanh, limette, lime, лайм, misket
  limonu, limoen, limonka, नींबू, jeruk nipis, llima, લીલું લીંબુ, limeta, हिरवे लिंबू, limau nipis, limau, ਹਰਾ
  ਨਿੰਬੂ, limetka, лимета, ndimu, பச்சை எலுமிச்சை, పచ్చి నిమ్మకాయ, dayap, سبز لیموں
- pear | 梨, 梨子, 洋梨, 배, poire, pera, كمثرى, إجاص, ลูกแพร์, quả lê, birne, груша, armut, peer, gruszka, नाशपाती,
  pir, päron, круша, pære, નાસપતી, kruška, पेअर, ਨਾਸ਼ਪਾਤੀ, ਨਾਖ, hruška, крушка, pea, peasi, பேரிக்காய், బేరిపండు,
  పియర్, peras, ناشپاتی
- peach | 桃子, 桃, 복숭아, pêche, melocotón, durazno, pêssego, خوخ, ลูกพีช, quả đào, pfirsich, pesca, персик, şeftali,
  perzik, brzoskwinia, आड़ू, persik, persika, праскова, préssec, fersken, પીચ, breskva, पीच, pic, buah pic, ਆੜੂ,
  broskyňa, бресква, pichi, பீச், பீச் பழம், పీచ్, melokoton, آڑو
- grape | 葡萄, ぶどう, ブドウ, 포도, raisin, uva, عنب, องุ่น, nho, traube, weintraube, виноград, üzüm, druif, winogrono,
  अंगूर, anggur, vindruva, грозде, raïm, vindrue, drue, દ્રાક્ષ, grožđe, द्राक्ष, ਅੰਗੂਰ, hrozno, грожђе, zabibu,
  திராட்சை, ద్రాక్ష, ubas, انگور
- strawberry | 草莓, いちご, イチゴ, 苺, 딸기, fraise, fresa, frutilla, morango, فراولة, สตรอว์เบอร์รี, dâu tây, erdbeere,
  fragola, клубника, çilek, aardbei, truskawka, स्ट्रॉबेरी, stroberi, jordgubbe, полуниця, суниця, jahoda, φράουλα,
  תות, תות שדה, توت‌فرنگی, mansikka, eper, căpșună, স্ট্রবেরি, ягода, maduixa, jordbær, સ્ટ્રોબેરી, jagoda, strawberi,
  ਸਟ੍ਰਾਬੇਰੀ, јагода, ஸ்ட்ராபெர்ரி, స్ట్రాబెర్రీ, presa, اسٹرابیری, سٹرابیری
- cherry | 樱桃, 櫻桃, さくらんぼ, 체리, cerise, cereza, cereja, كرز, เชอร์รี่, anh đào, kirsche, ciliegia, вишня, черешня,
  kiraz, kers, wiśnia, czereśnia, चेरी, ceri, körsbär, череша, вишна, cirera, kirsebær, ચેરી, trešnja, višnja,
  morell, ਚੈਰੀ, čerešňa, višňa, трешња, вишња, cheri, செர்ரி, చెర్రీ, seresa, چیری
- watermelon | 西瓜, スイカ, 수박, pastèque, sandía, melancia, بطيخ, แตงโม, dưa hấu, wassermelone, anguria, cocomero,
  арбуз, karpuz, watermeloen, arbuz, तरबूज, semangka, vattenmelon, диня, síndria, vandmelon, તરબૂચ, lubenica,
  कलिंगड, टरबूज, tembikai, vannmelon, ਤਰਬੂਜ਼, ਹਦਵਾਣਾ, vodný melón, červený melón, лубеница, tikiti maji, tikitimaji,
  தர்பூசணி, పుచ్చకాయ, pakwan, تربوز
- pineapple | 菠萝, 鳳梨, パイナップル, 파인애플, ananas, piña, abacaxi, ananás, أناناس, สับปะรด, dứa, ананас, अनानास, nanas,
  pinya, અનાનસ, अननस, nenas, ਅਨਾਨਾਸ, nanasi, அன்னாசி, அன்னாசிப்பழம், అనాసపండు, పైనాపిల్, انناس
- mango | 芒果, マンゴー, 망고, mangue, mango, manga, مانجو, มะม่วง, xoài, манго, आम, mangga, કેરી, आंबा, mempelam, ਅੰਬ,
  embe, மாம்பழம், மாங்காய், మామిడిపండు, మామిడికాయ, آم
- tomato | 西红柿, 番茄, トマト, 토마토, tomate, jitomate, طماطم, بندورة, มะเขือเทศ, cà chua, pomodoro, помидор, томат, domates,
  tomaat, pomidor, टमाटर, tomat, помідор, rajče, ντομάτα, עגבנייה, עגבניה, گوجه‌فرنگی, گوجه, tomaatti, paradicsom,
  roșie, tomată, টমেটো, домат, tomàquet, tomaca, ટામેટું, ટમેટું, rajčica, paradajz, टोमॅटो, ਟਮਾਟਰ, paradajka,
  rajčina, парадајз, nyanya, தக்காளி, టమాటా, టమోటా, kamatis, ٹماٹر
- potato, spud | 土豆, 马铃薯, じゃがいも, ジャガイモ, 감자, pomme de terre, patate, patata, papa, batata, بطاطس, بطاطا, มันฝรั่ง,
  khoai tây, kartoffel, картошка, картофель, patates, aardappel, ziemniak, आलू, kentang, potatis, картопля, картоплина,
  brambora, brambor, πατάτα, תפוח אדמה, سیب‌زمینی, peruna, krumpli, burgonya, cartof, আলু, картоф, બટાકું, બટાકા,
  બટેટું, krumpir, बटाटा, ubi kentang, potet, ਆਲੂ, zemiak, кромпир, kiazi, kiazi mviringo, உருளைக்கிழங்கு, బంగాళాదుంప,
  ఆలుగడ్డ, patatas, آلو
- carrot | 胡萝卜, 紅蘿蔔, にんじん, ニンジン, 당근, carotte, zanahoria, cenoura, جزرة, جزر, แครอท, cà rốt, karotte, möhre, carota,
  морковь, морковка, havuç, wortel, marchewka, गाजर, morot, морква, морквина, mrkev, καρότο, גזר, هویج, porkkana,
  sárgarépa, répa, morcov, গাজর, морков, pastanaga, gulerod, ગાજર, mrkva, lobak merah, karot, gulrot, ਗਾਜਰ, шаргарепа,
  karoti, கேரட், క్యారెట్, گاجر
- onion | 洋葱, 洋蔥, 玉ねぎ, タマネギ, 양파, oignon, cebolla, cebola, بصل, หัวหอม, hành tây, zwiebel, cipolla, лук, луковица,
  soğan, ui, cebula, प्याज, bawang bombai, lök, ceba, løg, ડુંગળી, કાંદો, luk, कांदा, bawang, bawang besar, løk,
  ਪਿਆਜ਼, ਗੰਢਾ, cibuľa, црни лук, kitunguu, வெங்காயம், ఉల్లిపాయ, ఉల్లిగడ్డ, sibuyas, پیاز
- garlic | 大蒜, 蒜, にんにく, ニンニク, 마늘, ail, ajo, alho, ثوم, กระเทียม, tỏi, knoblauch, aglio, чеснок, sarımsak, knoflook,
  czosnek, लहसुन, bawang putih, vitlök, чесън, all, hvidløg, લસણ, češnjak, bijeli luk, लसूण, hvitløk, ਲਸਣ, cesnak,
  бели лук, kitunguu saumu, kitunguu swaumu, பூண்டு, వెల్లుల్లి, bawang, لہسن
- cucumber | 黄瓜, 黃瓜, きゅうり, キュウリ, 오이, concombre, pepino, خيار, แตงกวา, dưa chuột, dưa leo, gurke, cetriolo, огурец,
  salatalık, komkommer, ogórek, खीरा, mentimun, timun, gurka, краставица, cogombre, agurk, કાકડી, krastavac, काकडी,
  ਖੀਰਾ, uhorka, краставац, tango, வெள்ளரிக்காய், வெள்ளரி, దోసకాయ, కీరా, pipino, کھیرا
- bell pepper, pepper, capsicum, sweet pepper | 甜椒, 青椒, ピーマン, パプリカ, 피망, 파프리카, poivron, pimiento, pimentão, فلفل
  رومي, พริกหวาน, ớt chuông, paprika, peperone, болгарский перец, dolmalık biber, papryka, शिमला मिर्च, чушка,
  пиперка, pebrot, peberfrugt, કેપ્સિકમ, શિમલા મરચું, ढोबळी मिरची, सिमला मिरची, lada benggala, cili benggala,
  ਸ਼ਿਮਲਾ ਮਿਰਚ, паприка, pilipili hoho, hoho, குடைமிளகாய், குடமிளகாய், క్యాప్సికమ్, బెంగళూరు మిర్చి, siling pula,
  شملہ مرچ
- chili, chilli, chili pepper | 辣椒, 唐辛子, 고추, piment, chile, guindilla, malagueta, فلفل حار, พริก, ớt, chili, peperoncino,
  перец чили, acı biber, chilipeper, papryczka chili, मिर्च, cabai, люта чушка, чили, bitxo, મરચું, čili, feferon,
  मिरची, cili, ਮਿਰਚ, feferónka, љута паприка, pilipili, மிளகாய், మిరపకాయ, మిర్చి, sili, مرچ
- eggplant, aubergine | 茄子, なす, ナス, 가지, aubergine, berenjena, berinjela, باذنجان, มะเขือยาว, cà tím, melanzana,
  баклажан, patlıcan, bakłażan, बैंगन, terong, патладжан, albergínia, રીંગણ, patlidžan, वांगे, terung, ਬੈਂਗਣ,
  ਬਤਾਊਂ, baklažán, патлиџан, biringanya, bilinganya, கத்தரிக்காய், கத்திரிக்காய், వంకాయ, talong, بینگن
- zucchini, courgette | 西葫芦, 櫛瓜, ズッキーニ, 애호박, courgette, calabacín, abobrinha, كوسة, ซูกินี, bí ngòi, zucchini,
  zucchina, кабачок, цукини, kabak, cukinia, ज़ुकीनी, zukini, тиквичка, carbassó, squash, ઝુકિની, tikvica, झुकिनी,
  ਜ਼ੁਕੀਨੀ, ਤੋਰੀ, cuketa, тиквица, சீமைச் சுரைக்காய், சுக்கினி, జుకిని, زکینی, توری
- corn, sweetcorn, maize, corn on the cob | 玉米, とうもろこし, トウモロコシ, 옥수수, maïs, maíz, mazorca, milho, ذرة, ข้าวโพด,
  ngô, bắp, mais, maiskolben, pannocchia, кукуруза, mısır, kukurydza, मक्का, भुट्टा, jagung, majs, царевица, blat
  de moro, panotxa, majskolbe, મકાઈ, kukuruz, मका, कणीस, maiskolbe, ਮੱਕੀ, ਛੱਲੀ, kukurica, кукуруз, mahindi, hindi,
  சோளம், மக்காச்சோளம், మొక్కజొన్న, مکئی, بھٹہ
- broccoli | 西兰花, 花椰菜, ブロッコリー, 브로콜리, brocoli, brócoli, brócolis, بروكلي, บรอกโคลี, bông cải xanh, brokkoli, broccoli,
  брокколи, brokoli, brokuł, ब्रोकली, броколи, bròquil, bròcoli, બ્રોકોલી, brokula, ब्रोकोली, ਬਰੋਕਲੀ, brokolica,
  ப்ரோக்கோலி, బ్రోకలీ, بروکلی
- lettuce | 生菜, レタス, 상추, 양상추, laitue, lechuga, alface, خس, ผักกาดหอม, xà lách, kopfsalat, lattuga, латук, marul,
  sla, sałata, सलाद पत्ता, selada, sallat, маруля, зелена салата, enciam, salat, salathoved, લેટસ, zelena salata,
  salata, लेट्यूस, salad, daun salad, salathode, ਸਲਾਦ ਪੱਤਾ, ਲੈਟਸ, šalát, салата, letasi, saladi, லெட்டூஸ், లెట్యూస్,
  letsugas, litsugas, سلاد پتا, سلاد کے پتے
- mushroom | 蘑菇, きのこ, マッシュルーム, 버섯, champignon, champiñón, seta, cogumelo, فطر, เห็ด, nấm, pilz, fungo, гриб, mantar,
  paddenstoel, grzyb, pieczarka, मशरूम, jamur, svamp, гъба, печурка, bolet, xampinyó, મશરૂમ, gljiva, šampinjon,
  अळंबी, cendawan, sopp, sjampinjong, ਖੁੰਬ, ਮਸ਼ਰੂਮ, huba, šampiňón, гљива, uyoga, காளான், పుట్టగొడుగు, మష్రూమ్,
  kabute, مشروم, کھمبی
- fruit | 水果, 果物, フルーツ, 과일, fruit, fruta, فاكهة, ผลไม้, trái cây, hoa quả, obst, frucht, frutta, frutto, фрукт,
  meyve, vrucht, owoc, फल, buah, frukt, плід, ovoce, φρούτο, פרי, میوه, hedelmä, gyümölcs, fruct, ফল, плод, плодове,
  fruita, frugt, ફળ, voće, फळ, buah-buahan, ਫਲ, ovocie, воће, воћка, tunda, matunda, பழம், పండు, పండ్లు, prutas,
  پھل
- vegetable, veggie, veg | 蔬菜, 野菜, 채소, 야채, légume, verdura, legume, خضار, خضروات, ผัก, rau, rau củ, gemüse, ortaggio,
  овощ, sebze, groente, warzywo, सब्ज़ी, sayur, sayuran, grönsak, зеленчук, hortalissa, grøntsag, grønsag, શાક,
  શાકભાજી, povrće, भाजी, sayur-sayuran, grønnsak, ਸਬਜ਼ੀ, zelenina, поврће, mboga, காய்கறி, காய், కూరగాయ, gulay,
  سبزی
- bread, loaf | 面包, 麵包, パン, 빵, pain, pan, pão, خبز, ขนมปัง, bánh mì, brot, pane, хлеб, ekmek, brood, chleb, ब्रेड,
  रोटी, roti, bröd, хліб, chléb, chleba, ψωμί, לחם, نان, leipä, kenyér, pâine, রুটি, পাউরুটি, хляб, pa, brød,
  બ્રેડ, kruh, पाव, ਬਰੈੱਡ, ਡਬਲ ਰੋਟੀ, chlieb, mkate, ரொட்டி, பிரெட், బ్రెడ్, రొట్టె, tinapay, ڈبل روٹی, بریڈ, روٹی,
  الخبز, عيش, العيش, رغيف, ব্রেড, bochník, chlebík, laib, brotlaib, ψωμάκι, φραντζόλα, καρβέλι, barra de pan,
  pancito, hogaza, نون, نونو, leivän, leipää, limppu, baguette, miche, הלחם, כיכר לחם, डबल रोटी, kenyeret, cipó,
  vekni, rotinya, roti tawar, pagnotta, filone, 食パン, ブレッド, 식빵, 빵 덩어리, broodje, chlebek, bochenek, pieczywo, pães,
  pãozinho, pâinea, franzelă, pită, хлебушек, батон, буханку, brödet, limpa, limpan, หนมปัง, ขนมปังปอนด์, ekmeği,
  ekmeğin, somun, хліба, хлібчик, буханець, bánh mỳ, ổ bánh mì, 吐司
- bun, roll, bread roll | 小面包, 餐包, ロールパン, 롤빵, petit pain, panecillo, bollo, pãozinho, كعكة خبز, ขนมปังก้อน, bánh
  mì tròn, brötchen, semmel, panino, булочка, çörek, broodje, bułka, बन, पाव, roti bulat, bulle, fralla, питка,
  хлебче, panet, bolle, rundstykke, બન, પાઉં, pecivo, žemlja, बनपाव, ban, roti ban, ਬਨ, ਪਾਵ, žemľa, rožok, земичка,
  кифла, banzi, skonzi, பன், బన్, బన్ను, pandesal, monay, بن
- sandwich | 三明治, サンドイッチ, 샌드위치, sandwich, sándwich, bocadillo, sanduíche, شطيرة, ساندويتش, แซนด์วิช, bánh mì kẹp,
  tramezzino, бутерброд, сэндвич, sandviç, boterham, kanapka, सैंडविच, roti lapis, smörgås, сандвич, entrepà,
  sandvitx, સેન્ડવિચ, sendvič, सँडविच, sandwic, smørbrød, ਸੈਂਡਵਿਚ, сендвич, sandwichi, சாண்ட்விச், శాండ్‌విచ్,
  sanwits, سینڈوچ
- egg | 鸡蛋, 蛋, 卵, たまご, 달걀, 계란, œuf, huevo, ovo, بيضة, بيض, ไข่, trứng, ei, uovo, яйцо, yumurta, jajko, अंडा, telur,
  ägg, яйце, vejce, vajíčko, αυγό, αβγό, ביצה, تخم‌مرغ, kananmuna, muna, tojás, ou, ডিম, æg, ઈંડું, jaje, अंडे,
  अंडं, ਆਂਡਾ, ਅੰਡਾ, vajce, јаје, yai, mayai, முட்டை, గుడ్డు, కోడిగుడ్డు, itlog, انڈا, انڈہ
- cheese | 奶酪, 芝士, 起司, チーズ, 치즈, fromage, queso, queijo, جبن, جبنة, ชีส, phô mai, käse, formaggio, сыр, peynir,
  kaas, ser, चीज़, पनीर, keju, ost, сир, sýr, τυρί, גבינה, پنیر, juusto, sajt, brânză, cașcaval, পনির, চিজ, сирене,
  кашкавал, formatge, ચીઝ, પનીર, sir, चीज, ਪਨੀਰ, syr, качкаваљ, jibini, chizi, சீஸ், பாலாடைக்கட்டி, చీజ్, keso,
  الجبن, الجبنة, চীজ, sýra, sejra, käs, kas, τυράκι, quesito, پنیرو, juuston, juustoa, frometon, הגבינה, גבינת,
  sajtot, kejunya, cacio, ちーず, 치즈 조각, kaasje, sera, serek, queijinho, brânza, cașcavalul, сыра, сырок, osten,
  เนยแข็ง, peyniri, peynirin, kaşar, сиру, сирок, pho mát, phó mát, phomai, 乳酪
- butter | 黄油, バター, 버터, beurre, mantequilla, manteiga, زبدة, เนย, bơ, butter, burro, сливочное масло, tereyağı,
  boter, masło, मक्खन, mentega, smör, масло, вершкове масло, máslo, βούτυρο, חמאה, کره, voi, vaj, unt, মাখন, mantega,
  smør, માખણ, બટર, maslac, putar, लोणी, बटर, ਮੱਖਣ, maslo, путер, маслац, siagi, வெண்ணெய், பட்டர், వెన్న, బటర్,
  mantikilya, مکھن, الزبدة, زبد, الزبد, বাটার, মাখনটা, másla, máslíčko, anke, βουτυράκι, manteca, مسکه, voita,
  voin, plaquette de beurre, החמאה, חמאת, माखन, vajat, menteganya, panetto di burro, ばたー, 빠다, roomboter, masła,
  masełko, untul, untului, маслице, smöret, เนยสด, tereyağını, tereyağ, масла, bơ lạt, bơ nhạt, 黃油, 牛油
- meat | 肉, お肉, 고기, viande, carne, لحم, เนื้อ, thịt, fleisch, мясо, et, vlees, mięso, मांस, daging, kött, месо,
  carn, kød, માંસ, meso, मटण, kjøtt, ਮੀਟ, ਮਾਸ, mäso, nyama, இறைச்சி, கறி, మాంసం, karne, گوشت
- sausage, banger | 香肠, 香腸, ソーセージ, 소시지, saucisse, salchicha, salsicha, linguiça, سجق, نقانق, ไส้กรอก, xúc xích,
  wurst, würstchen, salsiccia, сосиска, колбаса, sosis, worst, kiełbasa, सॉसेज, korv, наденица, кренвирш, salsitxa,
  botifarra, pølse, સોસેજ, kobasica, hrenovka, sosej, ਸੌਸੇਜ, klobása, párok, кобасица, виршла, soseji, சாசேஜ்,
  సాసేజ్, longganisa, ساسیج
- fish | 鱼, 魚, 생선, 물고기, poisson, pescado, pez, peixe, سمك, سمكة, ปลา, cá, fisch, pesce, рыба, balık, vis, ryba,
  मछली, ikan, fisk, риба, peix, માછલી, riba, मासा, ਮੱਛੀ, samaki, மீன், చేప, isda, مچھلی
- rice | 米饭, 大米, ご飯, 米, 밥, 쌀, riz, arroz, أرز, ข้าว, cơm, gạo, reis, riso, рис, pirinç, pilav, rijst, ryż, चावल,
  nasi, beras, ris, ориз, arròs, ચોખા, ભાત, riža, तांदूळ, भात, ਚੌਲ, ਚਾਵਲ, ryža, пиринач, mchele, wali, அரிசி,
  சாதம், బియ్యం, అన్నం, kanin, bigas, چاول
- pasta | 意大利面, 義大利麵, パスタ, 파스타, pâtes, pasta, macarrão, massa, معكرونة, พาสต้า, mì ý, nudeln, макароны, makarna,
  makaron, पास्ता, макарони, паста, પાસ્તા, tjestenina, ਪਾਸਤਾ, cestoviny, тестенина, макароне, tambi, பாஸ்தா,
  పాస్తా, پاستا
- cereal | 麦片, 麥片, シリアル, 시리얼, céréales, cereales, cereal, حبوب الإفطار, ซีเรียล, ngũ cốc, müsli, cornflakes, cereali,
  хлопья, mısır gevreği, ontbijtgranen, płatki śniadaniowe, सीरियल, sereal, flingor, зърнена закуска, корнфлейкс,
  cereals, morgenmadsprodukt, સીરિયલ, કોર્નફ્લેક્સ, žitarice, pahuljice, सिरियल, कॉर्नफ्लेक्स, bijirin, frokostblanding,
  ਸੀਰੀਅਲ, ਕੌਰਨਫਲੇਕਸ, cereálie, vločky, житарице, пахуљице, nafaka, சீரியல், கார்ன்ஃப்ளேக்ஸ், సీరియల్, కార్న్‌ఫ్లేక్స్,
  سیریل, کارن فلیکس
- cake | 蛋糕, ケーキ, 케이크, gâteau, pastel, tarta, bolo, كعكة, كيك, เค้ก, bánh ngọt, bánh kem, kuchen, torte, torta,
  торт, пирог, kek, taart, ciasto, tort, केक, kue, tårta, торта, кекс, pastís, kage, કેક, kolač, kake, ਕੇਕ, koláč,
  колач, keki, கேக், కేక్, కేకు, keyk, کیک
- cookie, biscuit | 饼干, 曲奇, クッキー, ビスケット, 쿠키, 비스킷, biscuit, galleta, biscoito, bolacha, بسكويت, คุกกี้, bánh quy,
  keks, biscotto, печенье, kurabiye, bisküvi, koekje, ciastko, बिस्कुट, biskuit, kue kering, kaka, kex, печиво,
  sušenka, μπισκότο, κουλουράκι, עוגייה, ביסקוויט, بیسکویت, کلوچه, keksi, pikkuleipä, keksz, fursec, বিস্কুট,
  কুকি, бисквита, курабийка, galeta, småkage, kiks, બિસ્કિટ, કૂકી, बिस्किट, कुकी, biskut, kjeks, småkake, ਬਿਸਕੁਟ,
  sušienka, кекс, biskuti, பிஸ்கட், குக்கீ, బిస్కెట్, కుకీ, biskwit, بسکٹ, بسكوت, البسكويت, كوكيز, بسكوتة, বিস্কিট,
  sušenku, sušenky, plätzchen, guetzli, μπισκοτάκι, galletita, بیسکوییت, کوکی, keksin, pipari, petit gâteau, gâteau
  sec, עוגיה, העוגייה, העוגיות, kekszet, süti, sütit, kukis, biscotti, biscottino, frollino, 과자, 비스켓, koek, biscuitje,
  koekske, ciasteczko, herbatnik, bolachinha, biscuitul, biscuiți, печенька, печеньку, kakan, kexet, คุ้กกี้,
  บิสกิต, ขนมปังกรอบ, kurabiyeyi, bisküviyi, печивко, коржик, bánh qui, bánh bích quy, 餅乾
- candy, sweet | 糖果, 飴, キャンディ, 사탕, bonbon, caramelo, dulce, bala, doce, حلوى, ลูกอม, kẹo, süßigkeit, caramella,
  конфета, şekerleme, snoep, cukierek, टॉफ़ी, कैंडी, permen, godis, бонбон, caramel, llaminadura, slik, bolsje,
  કેન્ડી, પીપર, bombon, slatkiš, कँडी, टॉफी, gula-gula, godteri, drops, ਟੌਫੀ, ਕੈਂਡੀ, cukrík, sladkosť, бомбона,
  слаткиш, pipi, peremende, மிட்டாய், మిఠాయి, క్యాండీ, kendi, ٹافی, کینڈی
- chocolate, chocolate bar | 巧克力, チョコレート, チョコ, 초콜릿, chocolat, chocolate, شوكولاتة, ช็อกโกแลต, sô cô la, schokolade,
  cioccolato, шоколад, шоколадка, çikolata, chocolade, czekolada, चॉकलेट, cokelat, choklad, xocolata, xocolatina,
  chokolade, ચોકલેટ, čokolada, coklat, sjokolade, ਚਾਕਲੇਟ, čokoláda, чоколада, chokoleti, சாக்லேட், చాక్లెట్, tsokolate,
  چاکلیٹ, الشوكولاتة, شيكولاتة, شوكولا, شوكولاته, চকলেট, চকোলেট, চকলেটটা, čokoládu, čokoládku, tabulku čokolády,
  schoko, schoki, schoggi, σοκολάτα, σοκολατάκι, σοκολατίτσα, chocolatina, tableta de chocolate, شکلات, شوکولات,
  چاکلیت, suklaa, suklaan, suklaalevy, suklaapatukka, tablette de chocolat, choco, השוקולד, חפיסת שוקולד, चाकलेट,
  csoki, csokit, csokoládét, cokelat batang, cioccolata, tavoletta di cioccolato, 板チョコ, 초콜렛, 초코, 초코바, chocola,
  chocoladereep, chocolaatje, czekoladę, czekoladkę, tabliczkę czekolady, barra de chocolate, tablete de chocolate,
  ciocolată, ciocolata, ciocolățică, шоколадку, плитку шоколада, chokladen, chokladkaka, chokladkakan, ช็อคโกแลต,
  ชอคโกแลต, çikolatayı, çikolatanın, çukulata, плитку шоколаду, socola, sôcôla, sô-cô-la, 朱古力, 巧克力棒
- chips, crisps, potato chips | 薯片, 洋芋片, ポテトチップス, 감자칩, chips, patatas fritas, papitas, batata chips, salgadinho,
  رقائق البطاطس, شيبس, มันฝรั่งทอดกรอบ, khoai tây lát, patatine, чипсы, cips, chipsy, चिप्स, keripik, чипс, patates
  xips, xips, franske kartofler, વેફર, ચિપ્સ, čips, वेफर्स, kerepek, kerepek kentang, potetgull, ਚਿਪਸ, čipsy,
  lupienky, krispi, kripsi, சிப்ஸ், చిప్స్, sitsirya, چپس
- donut, doughnut | 甜甜圈, ドーナツ, 도넛, beignet, donut, dona, rosquilla, rosquinha, دونات, โดนัท, bánh donut, ciambella,
  пончик, pączek, डोनट, donat, munk, поничка, донът, dònut, ડોનટ, krafna, smultring, ਡੋਨਟ, šiška, крофна, donati,
  andazi, டோனட், డోనట్, ڈونٹ
- water | 水, お水, 물, eau, agua, água, ماء, น้ํา, nước, wasser, acqua, вода, su, water, woda, पानी, air, vatten,
  voda, νερό, מים, آب, vesi, víz, apă, পানি, জল, aigua, vand, પાણી, पाणी, vann, ਪਾਣੀ, maji, தண்ணீர், தண்ணி, నీళ్లు,
  నీరు, tubig, پانی
- milk | 牛奶, 牛乳, ミルク, 우유, lait, leche, leite, حليب, لبن, นม, sữa, milch, latte, молоко, süt, melk, mleko, दूध,
  susu, mjölk, mléko, γάλα, חלב, شیر, maito, tej, lapte, দুধ, мляко, llet, mælk, દૂધ, mlijeko, ਦੁੱਧ, mlieko, млеко,
  maziwa, பால், పాలు, gatas, دودھ, الحليب, اللبن, দুধটা, দুধের, mlíko, mlíčko, vollmilch, γαλατάκι, γάλακτος,
  lechita, شیرو, maidon, maitoa, החלב, मिल्क, tejet, susunya, ぎゅうにゅう, 밀크, mleka, mleczko, leitinho, laptele, laptelui,
  молока, молочко, mjölken, นมสด, นมวัว, sütü, sütün, sữa tươi, sữa bò, 鲜奶, 鮮奶
- juice | 果汁, ジュース, 주스, jus, zumo, jugo, suco, sumo, عصير, น้ําผลไม้, nước ép, saft, succo, сок, meyve suyu, sap,
  sok, जूस, रस, juice, сік, džus, šťáva, χυμός, מיץ, آبمیوه, mehu, gyümölcslé, dzsúsz, suc, জুস, রস, જ્યુસ, રસ,
  ज्यूस, ਜੂਸ, ਰਸ, džús, šťava, juisi, sharubati, ஜூஸ், சாறு, జ్యూస్, రసం, katas, جوس, رس, العصير, জুসটা, džusík,
  šťávu, fruchtsaft, χυμό, χυμού, juguito, آب میوه, mehun, mehua, tuoremehu, jus de fruit, המיץ, gyümölcslevet,
  lé, sari buah, jusnya, succo di frutta, spremuta, 쥬스, 과일즙, sapje, fruitsap, vruchtensap, soku, soczek, suquinho,
  sucul, sucului, сока, соком, juicen, jos, น้ำคั้น, meyve suyunu, meyve suyunun, соку, nước trái cây, nước hoa
  quả, 果汁儿, 鲜榨汁
- coffee | 咖啡, コーヒー, 커피, café, قهوة, กาแฟ, cà phê, kaffee, caffè, кофе, kahve, koffie, kawa, कॉफी, kopi, kaffe,
  кава, káva, kafe, καφές, קפה, قهوه, kahvi, kávé, cafea, কফি, кафе, cafè, કોફી, kava, ਕੌਫੀ, ਕੌਫ਼ੀ, кафа, kahawa,
  காபி, காப்பி, కాఫీ, kape, کافی
- tea | 茶, お茶, 紅茶, 차, thé, té, chá, شاي, ชา, trà, tee, tè, чай, çay, thee, herbata, चाय, teh, te, čaj, τσάι, תה,
  چای, tea, ceai, চা, ચા, चहा, ਚਾਹ, чај, chai, டீ, தேநீர், టీ, చాయ్, tsaa, چائے
- soda, pop, soft drink, fizzy drink | 汽水, 炭酸飲料, ソーダ, 탄산음료, soda, refresco, gaseosa, refrigerante, مشروب غازي,
  น้ําอัดลม, nước ngọt, limonade, limo, bibita, газировка, gazoz, frisdrank, napój gazowany, सोडा, minuman bersoda,
  läsk, газирано, безалкохолно, refresc, gasosa, sodavand, સોડા, કોલ્ડ ડ્રિંક, gazirano piće, gazirani sok, कोल्ड
  ड्रिंक, air bergas, brus, ਸੋਡਾ, ਕੋਲਡ ਡਰਿੰਕ, malinovka, limonáda, газирано пиће, газирани сок, சோடா, குளிர்பானம்,
  సోడా, కూల్ డ్రింక్, softdrinks, سوڈا, کولڈ ڈرنک
- cola, coke | 可乐, 可樂, コーラ, 콜라, coca, cola, كولا, โคล่า, โค้ก, кола, kola, कोला, кока-кола, coca-cola, કોલા, કોક,
  कोक, ਕੋਲਾ, ਕੋਕ, koka, கோலா, கோக், కోలా, కోక్, کولا, کوک
- beer | 啤酒, ビール, 맥주, bière, cerveza, cerveja, بيرة, เบียร์, bia, bier, birra, пиво, bira, piwo, बीयर, bir, öl,
  бира, cervesa, øl, બિયર, pivo, बिअर, ਬੀਅਰ, பீர், బీర్, బీరు, serbesa, بیئر
- wine | 葡萄酒, 红酒, ワイン, 와인, vin, vino, vinho, نبيذ, ไวน์, rượu vang, wein, вино, şarap, wijn, wino, वाइन, minuman
  anggur, vi, વાઇન, वाईन, wain, ਵਾਈਨ, ਸ਼ਰਾਬ, víno, mvinyo, divai, ஒயின், వైన్, alak, وائن, شراب, النبيذ, نبيت,
  خمر, واين, ওয়াইন, মদ, vína, vínko, κρασί, κρασάκι, κρασιού, vinito, واین, viini, viinin, viiniä, pinard, היין,
  יין, शराब, bor, bort, anggur, vinello, ぶどう酒, 포도주, wijntje, wina, winko, vinhos, vinul, vinului, вина, винцо,
  vinet, เหล้าองุ่น, şarabı, şarabın, винце, vang, rượu nho, 紅酒
- soup | 汤, 湯, スープ, 수프, 국, soupe, sopa, حساء, شوربة, ซุป, súp, canh, suppe, zuppa, minestra, суп, çorba, soep,
  zupa, सूप, sup, soppa, супа, чорба, સૂપ, juha, ਸੂਪ, polievka, supu, சூப், సూప్, sabaw, sopas, سوپ, یخنی, الشوربة,
  الحساء, স্যুপ, সুপ, polévku, polívka, polívku, süppchen, σούπα, σουπίτσα, σούπας, sopita, caldo, آش, keitto,
  keiton, keittoa, potage, velouté, המרק, מרק, शोरबा, leves, levest, sop, supnya, minestrina, 汁物, おつゆ, 스프, soepje,
  zupę, zupy, zupkę, sopinha, supă, supa, ciorbă, ciorba, супчик, soppan, น้ำซุป, น้ำแกง, çorbayı, çorbasını,
  çorbanın, юшку, зупу, xúp, 浓汤, 濃湯
- yogurt, yoghurt | 酸奶, 優格, ヨーグルト, 요구르트, 요거트, yaourt, yogur, iogurte, زبادي, โยเกิร์ต, sữa chua, joghurt, yogurt,
  йогурт, yoğurt, yoghurt, jogurt, दही, кисело мляко, iogurt, દહીં, योगर्ट, dadih, ਦਹੀਂ, ਦਹੀ, јогурт, mtindi,
  yogati, தயிர், யோகர்ட், పెరుగు, యోగర్ట్, دہی, الزبادي, روب, لبن زبادي, ياغورت, দই, দইটা, দইয়ের, ইয়োগার্ট,
  jogurtík, γιαούρτι, γιαουρτάκι, ماست, ماستو, jogurtti, jugurtti, jogurtin, jugurtin, yogourt, yoghourt, היוגורט,
  יוגורט, joghurtot, よーぐると, 요플레, yoghurtje, jogurcik, iogurtinho, iaurt, iaurtul, iaurtului, йогуртик, yoghurten,
  โยเกิต, โยเกิร์ท, yoğurdu, yoğurdun, йогурту, da ua, 優酪乳
- salt | 盐, 鹽, 塩, 소금, sel, sal, ملح, เกลือ, muối, salz, sale, соль, tuz, zout, sól, नमक, garam, salt, сіль, sůl,
  αλάτι, מלח, نمک, suola, só, sare, লবণ, নুন, сол, મીઠું, sol, मीठ, ਲੂਣ, ਨਮਕ, soľ, со, chumvi, உப்பு, ఉప్పు, asin
- pepper, black pepper | 胡椒, 胡椒粉, こしょう, コショウ, 후추, poivre, pimienta, pimenta, فلفل أسود, พริกไทย, hạt tiêu, pfeffer,
  pepe, перец, karabiber, peper, pieprz, काली मिर्च, merica, lada, peppar, черен пипер, пипер, pebre, peber, મરી,
  papar, मिरी, मिरपूड, lada hitam, lada sulah, ਕਾਲੀ ਮਿਰਚ, čierne korenie, бибер, pilipili manga, மிளகு, మిరియాలు,
  మిరియాల పొడి, paminta, کالی مرچ
- sugar | 糖, 白糖, 砂糖, 설탕, sucre, azúcar, açúcar, سكر, น้ําตาล, đường, zucker, zucchero, сахар, şeker, suiker, cukier,
  चीनी, शक्कर, gula, socker, цукор, cukr, ζάχαρη, סוכר, شکر, قند, sokeri, cukor, zahăr, চিনি, захар, sukker, ખાંડ,
  šećer, साखर, ਖੰਡ, ਚੀਨੀ, шећер, sukari, சர்க்கரை, சீனி, చక్కెర, పంచదార, asukal, چینی
- oil, cooking oil | 油, 食用油, オイル, 기름, 식용유, huile, aceite, óleo, azeite, زيت, น้ํามัน, dầu ăn, öl, olio, растительное
  масло, yağ, olie, olej, तेल, minyak, olja, олио, зехтин, oli, તેલ, ulje, minyak masak, olje, ਤੇਲ, уље, зејтин,
  mafuta, எண்ணெய், నూనె, mantika, langis, تیل
- ketchup, catsup | 番茄酱, 番茄醬, ケチャップ, 케첩, ketchup, kétchup, cátsup, كاتشب, ซอสมะเขือเทศ, tương cà, кетчуп, ketçap,
  keczup, केचप, saus tomat, quètxup, કેચપ, kečap, sos tomato, ketsjup, ਕੈਚੱਪ, kečup, кечап, kechapu, sosi ya nyanya,
  கெட்சப், కెచప్, ketsap, کیچپ, الكاتشب, كاتشاب, كتشب, কেচাপ, টমেটো সস, kečupu, ketschup, tomatenketchup, κέτσαπ,
  کچاپ, سس گوجه, سس قرمز, ketsuppi, ketsupin, ketsuppia, הקטשופ, קצ'ופ, कैचप, टमाटर सॉस, ketchupot, kecsap, kecsöp,
  saos tomat, トマトケチャップ, 케찹, 케챱, keczupu, catchup, quetchupe, ketchupul, ketchup-ul, кетчупа, ketchupen, ซอสมะเขือ,
  เคตชัป, ketçabı, ketçapı, кетчупу, sốt cà chua, 蕃茄醬, 茄汁
- mustard | 芥末酱, 芥末, マスタード, からし, 머스터드, 겨자, moutarde, mostaza, mostarda, خردل, มัสตาร์ด, mù tạt, senf, senape,
  горчица, hardal, mosterd, musztarda, मस्टर्ड, सरसों, moster, senap, mostassa, sennep, રાઈ, મસ્ટર્ડ, मोहरी, ਸਰ੍ਹੋਂ,
  ਮਸਟਰਡ, horčica, сенф, haradali, கடுகு, மஸ்டர்ட், ఆవాలు, మస్టర్డ్, mustasa, مسٹرڈ, سرسوں
- mayonnaise, mayo | 蛋黄酱, 美乃滋, マヨネーズ, 마요네즈, mayonnaise, mayonesa, maionese, مايونيز, มายองเนส, sốt mayonnaise,
  майонез, mayonez, mayonaise, majonez, मेयोनीज़, mayones, majonnäs, майонеза, maionesa, મેયોનીઝ, majoneza, मेयोनीज,
  mayonis, majones, ਮੇਓਨੀਜ਼, majonéza, мајонез, mayonesi, mayonezi, மயோனைஸ், మయోనైస్, مایونیز
- sauce | 酱, 酱汁, ソース, 소스, sauce, salsa, molho, صلصة, ซอส, nước sốt, soße, sugo, соус, sos, saus, सॉस, चटनी, sås,
  сос, sovs, સોસ, ચટણી, umak, चटणी, ਸੌਸ, ਚਟਣੀ, omáčka, sosi, mchuzi, சாஸ், సాస్, sarsa, sawsawan, ساس, چٹنی, صوص,
  الصوص, الصلصة, সস, সসটা, সসের, omáčku, omáčky, sosse, tunke, σάλτσα, σως, σος, salsita, سس, سسو, kastike, soosi,
  kastikkeen, kastiketta, הרוטב, רטבים, szósz, szószt, mártás, mártást, saos, sausnya, salsina, タレ, たれ, 양념장, 쏘스,
  sausje, sosu, sosik, molhinho, sosul, sosului, подливка, подливку, såsen, น้ำจิ้ม, ซ้อส, sosunu, підлива, підливу,
  підливку, sốt, xốt, nước chấm, 醬, 醬料
- jam, jelly, preserve | 果酱, 果醬, ジャム, 잼, confiture, mermelada, geleia, مربى, แยม, mứt, marmelade, marmellata,
  варенье, джем, reçel, jam, dżem, जैम, selai, sylt, сладко, конфитюр, melmelada, confitura, syltetøj, જામ, મુરબ્બો,
  džem, pekmez, जॅम, मुरंबा, jem, syltetøy, ਜੈਮ, ਮੁਰੱਬਾ, lekvár, џем, пекмез, jamu, jemu, ஜாம், జామ్, halaya,
  جام, مربہ
- hammer | 锤子, 榔头, ハンマー, 金づち, 망치, marteau, martillo, martelo, مطرقة, ค้อน, búa, hammer, martello, молоток, çekiç,
  hamer, młotek, हथौड़ा, palu, hammare, kladivo, σφυρί, פטיש, چکش, vasara, kalapács, ciocan, হাতুড়ি, чук, martell,
  હથોડી, હથોડો, čekić, हातोडा, हातोडी, tukul, penukul, ਹਥੌੜਾ, ਹਥੌੜੀ, чекић, nyundo, சுத்தியல், சுத்தி, సుత్తి,
  martilyo, ہتھوڑا, ہتھوڑی
- screwdriver | 螺丝刀, 起子, 改锥, ドライバー, ねじ回し, 드라이버, tournevis, destornillador, desarmador, chave de fenda, مفك, ไขควง,
  tua vít, schraubenzieher, schraubendreher, cacciavite, отвёртка, tornavida, schroevendraaier, śrubokręt, wkrętak,
  पेचकस, obeng, skruvmejsel, викрутка, šroubovák, κατσαβίδι, מברג, پیچ‌گوشتی, ruuvimeisseli, ruuvitaltta, csavarhúzó,
  șurubelniță, স্ক্রু ড্রাইভার, отвертка, tornavís, skruetrækker, ડિસમિસ, સ્ક્રુડ્રાઇવર, odvijač, šarafciger,
  स्क्रू ड्रायव्हर, pemutar skru, skrutrekker, skrujern, ਪੇਚਕਸ, skrutkovač, šrobovák, шрафцигер, одвијач, bisibisi,
  திருப்புளி, ஸ்க்ரூடிரைவர், స్క్రూడ్రైవర్, distornilyador, پیچ کس, پیچکس
- wrench, spanner | 扳手, レンチ, スパナ, 렌치, 스패너, clé à molette, clé plate, llave inglesa, chave inglesa, مفتاح ربط,
  ประแจ, cờ lê, mỏ lết, schraubenschlüssel, chiave inglese, гаечный ключ, ingiliz anahtarı, moersleutel, klucz
  płaski, पाना, रिंच, kunci pas, kunci inggris, skiftnyckel, гайковий ключ, maticový klíč, francouzák, γαλλικό
  κλειδί, γερμανικό κλειδί, מפתח ברגים, מפתח שוודי, آچار, jakoavain, kiintoavain, csavarkulcs, villáskulcs, cheie
  fixă, cheie franceză, রেঞ্চ, гаечен ключ, clau anglesa, clau fixa, skruenøgle, svensknøgle, પાનું, સ્પેનર, viljuškasti
  ključ, francuski ključ, स्पॅनर, sepana, skiftenøkkel, fastnøkkel, ਰੈਂਚ, ਪਾਨਾ, vidlicový kľúč, francúzsky kľúč,
  виљушкасти кључ, француски кључ, spana, ஸ்பேனர், స్పానర్, రెంచ్, liyabe, رینچ, پانا
- hex key, allen key, allen wrench | 内六角扳手, 六角レンチ, 육각 렌치, clé allen, llave allen, chave allen, مفتاح سداسي, ประแจหกเหลี่ยม,
  khóa lục giác, inbusschlüssel, brugola, шестигранник, alyan anahtarı, inbussleutel, imbus, एलन की, kunci l,
  insexnyckel, шестограм, имбус, clau allen, unbrakonøgle, એલન કી, imbus ključ, ॲलन की, kunci allen, unbrakonøkkel,
  sekskantnøkkel, ਐਲਨ ਕੀ, imbusový kľúč, имбус кључ, ufunguo wa allen, ஆலன் கீ, అలెన్ కీ, ایلن کی
- pliers | 钳子, ペンチ, プライヤー, 펜치, 플라이어, pince, alicates, alicate, كماشة, زردية, คีม, kìm, zange, pinza, плоскогубцы,
  пассатижи, pense, tang, kombinerki, szczypce, प्लास, tång, плоскогубці, пасатижі, kleště, kombinačky, πένσα,
  פלייר, צבת, انبردست, pihdit, fogó, clește, প্লায়ার্স, клещи, knibtang, પક્કડ, kliješta, पक्कड, पकड, playar,
  ਪਲਾਸ, kliešte, клешта, koleo, plaisi, குறடு, கட்டிங் பிளேயர், కటింగ్ ప్లేయర్, ప్లయర్స్, plais, پلاس
- drill, power drill | 电钻, 電鑽, ドリル, 드릴, perceuse, taladro, furadeira, مثقاب, สว่าน, máy khoan, bohrmaschine, bohrer,
  trapano, дрель, matkap, boormachine, wiertarka, ड्रिल, bor, borrmaskin, бормашина, дрелка, trepant, boremaskine,
  ડ્રિલ, bušilica, gerudi, bormaskin, ਡਰਿੱਲ, ਵਰਮਾ, vŕtačka, бушилица, drili, kekee, டிரில், துரப்பணம், డ్రిల్,
  డ్రిల్లింగ్ మెషిన్, barena, ڈرل, برما
- saw, handsaw | 锯子, 鋸子, のこぎり, 톱, scie, sierra, serrucho, serra, serrote, منشار, เลื่อย, cưa, säge, sega, пила,
  ножовка, testere, zaag, piła, आरी, gergaji, såg, трион, xerrac, sav, કરવત, pila, करवत, sag, ਆਰੀ, píla, pílka,
  тестера, msumeno, ரம்பம், రంపం, lagari, آری
- utility knife, box cutter, cutter, stanley knife | 美工刀, カッター, カッターナイフ, 커터칼, cutter, cúter, estilete, مشرط, คัตเตอร์,
  dao rọc giấy, teppichmesser, cuttermesser, taglierino, канцелярский нож, maket bıçağı, stanleymes, nożyk, कटर,
  pisau cutter, brytbladskniv, макетен нож, макетно ножче, hobbykniv, stanleykniv, કટર, skalpel, pisau pemotong,
  tapetkniv, ਕਟਰ, orezávací nôž, odlamovací nôž, скалпел, kisu cha kukatia karatasi, கட்டர், కట్టర్, کٹر
- tape measure, measuring tape | 卷尺, 捲尺, 巻き尺, メジャー, 줄자, mètre ruban, cinta métrica, trena, fita métrica, شريط
  قياس, ตลับเมตร, thước dây, maßband, metro a nastro, рулетка, şerit metre, mezura, rolmaat, meetlint, miarka,
  इंच टेप, meteran, måttband, ролетка, cinta mètrica, metre, målebånd, મેઝર ટેપ, માપપટ્ટી, metar, मोजपट्टी, मेजरिंग
  टेप, pita ukur, pita pengukur, ਫੀਤਾ, ਇੰਚੀਟੇਪ, meter, zvinovací meter, метар, futikamba, utepe wa kupimia, அளவு
  நாடா, இன்ச் டேப், కొలత టేపు, medida, metro, فیتہ, انچ ٹیپ
- clamp | 夹钳, 夹具, クランプ, 클램프, serre-joint, sargento, abrazadera, grampo, ملزمة, แคลมป์, cảo kẹp, schraubzwinge,
  zwinge, morsetto, струбцина, зажим, işkence, kelepçe, lijmklem, ścisk, शिकंजा, klem, tving, стяга, serjant,
  abraçadora, skruetvinge, tvinge, ક્લેમ્પ, stega, stezaljka, क्लॅम्प, pengapit, skrutvinge, ਸ਼ਿਕੰਜਾ, ਕਲੈਂਪ, svorka,
  zvierka, стега, kibano, klampu, கிளாம்ப், క్లాంప్, pang-ipit, شکنجہ, کلیمپ
- screw | 螺丝, 螺钉, ねじ, ネジ, 나사, vis, tornillo, parafuso, برغي, สกรู, ốc vít, schraube, vite, винт, шуруп, vida,
  schroef, śruba, wkręt, पेंच, sekrup, skruv, гвинт, šroub, vrut, βίδα, בורג, پیچ, ruuvi, csavar, șurub, স্ক্রু,
  cargol, skrue, સ્ક્રૂ, vijak, šaraf, स्क्रू, skru, ਪੇਚ, skrutka, šrób, шраф, вијак, skrubu, parafujo, திருகாணி,
  ஸ்க்ரூ, స్క్రూ, మర, turnilyo, tornilyo
- bolt | 螺栓, ボルト, 볼트, boulon, perno, parafuso, برغي, สลักเกลียว, bu lông, bolzen, bullone, болт, cıvata, bout,
  śruba, बोल्ट, baut, bult, pern, બોલ્ટ, vijak, svornjak, bol, ਬੋਲਟ, ਕਾਬਲਾ, skrutka, svorník, завртањ, bolti,
  boliti, போல்ட், బోల్ట్, బోల్టు, بولٹ
- nut | 螺母, 螺帽, ナット, 너트, écrou, tuerca, porca, صامولة, น็อตตัวเมีย, đai ốc, mutter, schraubenmutter, dado, гайка,
  somun, moer, nakrętka, नट, mur, femella, rosca, møtrik, નટ, matica, nat, ਨਟ, ਢਿਬਰੀ, матица, навртка, nati, நட்,
  நட்டு, నట్, నట్టు, tuwerka, نٹ
- washer | 垫圈, 垫片, ワッシャー, 座金, 와셔, rondelle, arandela, arruela, حلقة معدنية, แหวนรอง, vòng đệm, unterlegscheibe,
  rondella, шайба, pul, rondela, sluitring, podkładka, वॉशर, ring baut, bricka, volandera, spændeskive, વોશર,
  વાઇસર, podloška, वायसर, sesendal, skive, underlagsskive, ਵਾਸ਼ਰ, podložka, подлошка, washeli, வாஷர், వాషర్, pitsa,
  واشر
- nail | 钉子, 釘子, 釘, くぎ, 못, clou, clavo, prego, مسمار, ตะปู, đinh, nagel, chiodo, гвоздь, çivi, spijker, gwóźdź,
  कील, paku, spik, пирон, гвоздей, clau, søm, ખીલી, čavao, खिळा, spiker, ਕਿੱਲ, ਮੇਖ, klinec, ексер, msumari, ஆணி,
  మేకు, pako, کیل
- peg, dowel, pin | 销钉, 木销, ペグ, ダボ, 페그, 나무못, cheville, clavija, espiga, cavilha, pino, وتد, หมุด, chốt, dübel,
  zapfen, piolo, perno, штифт, колышек, kavela, pim, deuvel, kołek, खूंटी, pasak, plugg, щифт, дюбел, clavilla,
  dyvel, tap, ખીંટી, પિન, klin, tipla, खुंटी, पिन, pancang, treplugg, tapp, ਕਿੱਲੀ, ਪਿੰਨ, kolík, клин, типл, kigingi,
  kipini, முளை, ஆப்பு, చీల, పెగ్, tulos, کھونٹی, پن
- gear, cog, cogwheel | 齿轮, 齒輪, 歯車, ギア, 톱니바퀴, 기어, engrenage, engranaje, engrenagem, ترس, เฟือง, bánh răng, zahnrad,
  ingranaggio, шестерня, шестерёнка, dişli, tandwiel, koło zębate, गियर, roda gigi, kugghjul, зъбно колело, engranatge,
  roda dentada, tandhjul, ગિયર, zupčanik, गिअर, tannhjul, ਗਰਾਰੀ, ਗੇਅਰ, ozubené koleso, зупчаник, gia, பற்சக்கரம்,
  கியர், గేర్, పళ్ల చక్రం, engranahe, گراری, گیئر
- rope, cord | 绳子, 繩子, ロープ, 縄, 밧줄, corde, cuerda, soga, corda, حبل, เชือก, dây thừng, seil, fune, верёвка, канат,
  halat, ip, touw, lina, रस्सी, tali, rep, въже, reb, tov, દોરડું, uže, konop, दोरी, दोर, tau, ਰੱਸੀ, ਰੱਸਾ, lano,
  povraz, конопац, уже, kamba, கயிறு, తాడు, lubid, رسی
- string, twine, cord | 细绳, 线, ひも, 紐, 끈, ficelle, cordel, barbante, خيط, เชือกเส้นเล็ก, sợi dây, schnur, faden,
  spago, бечёвка, шпагат, sicim, ip, touwtje, sznurek, डोरी, धागा, benang, snöre, канап, връв, cordill, snor,
  sejlgarn, દોરી, દોરો, špaga, uzica, दोरा, सुतळी, tali rafia, hyssing, ਡੋਰੀ, ਧਾਗਾ, špagát, šnúrka, врпца, uzi,
  நூல், சணல், దారం, పురికొస, tali, pisi, ڈوری, دھاگا
- flashlight, torch | 手电筒, 手電筒, 懐中電灯, 손전등, lampe de poche, linterna, lanterna, مصباح يدوي, كشاف, ไฟฉาย, đèn pin,
  taschenlampe, torcia, фонарик, el feneri, zaklamp, latarka, टॉर्च, senter, ficklampa, фенерче, фенер, llanterna,
  lot, lommelygte, ટોર્ચ, baterijska svjetiljka, ručna svjetiljka, विजेरी, lampu suluh, lampu picit, lommelykt,
  ਟਾਰਚ, baterka, батеријска лампа, tochi, kurunzi, டார்ச், டார்ச் லைட், టార్చ్, టార్చ్ లైట్, plaslayt, ٹارچ
- brush | 刷子, ブラシ, はけ, 솔, 브러시, 붓, brosse, pinceau, cepillo, brocha, escova, pincel, فرشاة, แปรง, bàn chải, cọ,
  bürste, pinsel, spazzola, pennello, щётка, кисть, fırça, borstel, kwast, szczotka, pędzel, ब्रश, sikat, kuas,
  borste, pensel, щітка, пензель, kartáč, štětec, βούρτσα, πινέλο, מברשת, מכחול, برس, قلم‌مو, harja, sivellin,
  kefe, ecset, perie, pensulă, ব্রাশ, তুলি, четка, raspall, børste, બ્રશ, četka, berus, ਬੁਰਸ਼, kefa, kefka, brashi,
  burashi, பிரஷ், బ్రష్, eskoba, برش
- broom | 扫帚, 扫把, ほうき, 빗자루, balai, escoba, vassoura, مكنسة, ไม้กวาด, chổi, besen, scopa, метла, веник, süpürge,
  bezem, miotła, झाड़ू, sapu, kvast, escombra, granera, kost, સાવરણી, ઝાડુ, metla, झाडू, केरसुणी, penyapu, feiekost,
  ਝਾੜੂ, ਬਹੁਕਰ, ufagio, துடைப்பம், விளக்குமாறு, చీపురు, walis, جھاڑو
- dustpan | 簸箕, 畚箕, ちりとり, 쓰레받기, pelle à poussière, recogedor, pá de lixo, جاروف, ที่ตักผง, hốt rác, kehrschaufel,
  kehrblech, paletta, совок, faraş, stofblik, szufelka, डस्टपैन, pengki, sopskyffel, лопатка за боклук, фараш,
  recollidor, fejebakke, fejeblad, સૂપડી, lopatica za smeće, lopatica, सुपली, डस्टपॅन, penyodok sampah, pengaut
  sampah, feiebrett, ਡਸਟਪੈਨ, lopatka, ђубровник, kizoleo, kizoa taka, முறம், டஸ்ட்பேன், చేట, డస్ట్ పాన్, pandakot,
  ڈسٹ پین
- sponge | 海绵, 海綿, スポンジ, 스펀지, 수세미, éponge, esponja, إسفنجة, ฟองน้ํา, miếng bọt biển, miếng mút, schwamm, spugna,
  губка, sünger, spons, gąbka, स्पंज, tvättsvamp, disksvamp, houbička, σφουγγάρι, ספוג, اسفنج, pesusieni, szivacs,
  burete, স্পঞ্জ, гъба, гъбичка, svamp, સ્પોન્જ, સ્પંજ, spužva, spužvica, span, ਸਪੰਜ, špongia, hubka, сунђер,
  sifongo, sponji, ஸ்பாஞ்ச், பஞ்சு, స్పాంజ్, స్పాంజి, espongha, سپنج
- cloth, rag, dishcloth, wipe | 抹布, 布, 布巾, ふきん, 雑巾, 행주, 걸레, 천, chiffon, torchon, trapo, paño, pano, قماش, خرقة,
  ผ้า, ผ้าขี้ริ้ว, giẻ, khăn lau, tuch, lappen, panno, straccio, тряпка, bez, doek, doekje, ścierka, szmatka,
  कपड़ा, kain, lap, trasa, ганчірка, тканина, hadr, hadřík, utěrka, πανί, ύφασμα, מטלית, סמרטוט, בד, پارچه, دستمال,
  liina, rätti, kangas, rongy, kendő, cârpă, lavetă, কাপড়, ন্যাকড়া, парцал, кърпа, drap, baieta, klud, karklud,
  કપડું, મસોતું, krpa, फडके, कापड, kain lap, klut, fille, ਕੱਪੜਾ, ਪੋਣਾ, handra, utierka, крпа, kitambaa, tambara,
  துணி, கந்தல், గుడ్డ, బట్ట, basahan, کپڑا, صافی, قماشة, شرطوطة, فوطة تنظيف, ন্যাতা, ত্যানা, hadru, utěrku, lumpen,
  spültuch, πανάκι, πατσαβούρα, βετέξ, bayeta, trapito, کهنه, tiskirätti, riepu, lavette, guenille, הסמרטוט, המטלית,
  कपड़े, पोंछा, झाड़न, rongyot, törlőkendő, törlőrongy, serbet, strofinaccio, pezza, クロス, 헝겊, vaatdoek, vod, ścierkę,
  ściereczkę, szmatkę, paninho, pano de prato, cârpa, laveta, тряпку, тряпочка, тряпочку, салфетку, trasan, disktrasa,
  disktrasan, ผ้าเช็ดจาน, ผ้าเช็ดโต๊ะ, bezi, bulaşık bezi, toz bezi, ганчірку, шматка, шматку, серветку, giẻ lau,
  nùi giẻ, 洗碗布, 擦布
- key | 钥匙, 鑰匙, 鍵, かぎ, 열쇠, 키, clé, clef, llave, chave, مفتاح, กุญแจ, chìa khóa, schlüssel, chiave, ключ, anahtar,
  sleutel, klucz, चाबी, kunci, nyckel, klíč, κλειδί, מפתח, کلید, avain, kulcs, cheie, চাবি, clau, nøgle, ચાવી,
  ključ, चावी, किल्ली, nøkkel, ਚਾਬੀ, ਕੁੰਜੀ, kľúč, кључ, ufunguo, funguo, சாவி, తాళంచెవి, తాళం చెవి, susi, چابی
- pen, ballpoint, biro | 笔, 圆珠笔, 钢笔, ペン, ボールペン, 펜, 볼펜, stylo, bolígrafo, pluma, lapicero, caneta, قلم, ปากกา,
  bút, bút bi, stift, kugelschreiber, kuli, penna, ручка, kalem, tükenmez kalem, pen, długopis, पेन, कलम, pulpen,
  pena, кулькова ручка, pero, propiska, στυλό, עט, خودکار, kynä, kuulakärkikynä, toll, pix, stilou, কলম, химикалка,
  химикал, bolígraf, boli, kuglepen, પેન, kemijska, kemijska olovka, penn, kulepenn, ਪੈੱਨ, ਕਲਮ, хемијска, хемијска
  оловка, kalamu, peni, பேனா, పెన్ను, పెన్, bolpen, ballpen, پین
- pencil | 铅笔, 鉛筆, えんぴつ, 연필, crayon, lápiz, lápis, قلم رصاص, ดินสอ, bút chì, bleistift, matita, карандаш, kurşun
  kalem, potlood, ołówek, पेंसिल, pensil, blyertspenna, олівець, tužka, μολύβι, עיפרון, مداد, lyijykynä, ceruza,
  creion, পেন্সিল, молив, llapis, blyant, પેન્સિલ, olovka, पेन्सिल, pensel, ਪੈਨਸਿਲ, ceruzka, оловка, penseli,
  பென்சில், పెన్సిల్, lapis, پنسل
- marker, marker pen, felt tip, sharpie | 马克笔, 记号笔, マーカー, マジック, 마커, 매직, marqueur, feutre, rotulador, marcador,
  canetinha, قلم تحديد, ปากกาเมจิก, bút dạ, bút lông, marker, filzstift, pennarello, маркер, фломастер, keçeli
  kalem, viltstift, stift, flamaster, mazak, मार्कर, spidol, tuschpenna, fix, fixa, μαρκαδόρος, טוש, מרקר, ماژیک,
  tussi, filctoll, filc, cariocă, মার্কার, флумастер, retolador, tusch, tus, માર્કર, flomaster, pen penanda, tusj,
  ਮਾਰਕਰ, fixka, zvýrazňovač, maka, kalamu ya maka, மார்க்கர், ஸ்கெட்ச், మార్కర్, స్కెచ్ పెన్, pentel pen, مارکر
- eraser, rubber | 橡皮, 橡皮擦, 消しゴム, 지우개, gomme, goma de borrar, borrador, borracha, ممحاة, ยางลบ, cục tẩy, gôm,
  radiergummi, gomma, ластик, silgi, gum, gumka, रबर, penghapus, suddgummi, гумка, guma, γόμα, σβήστρα, מחק, پاک‌کن,
  pyyhekumi, radír, radieră, gumă de șters, ইরেজার, রাবার, гума, гумичка, goma, goma d'esborrar, viskelæder, રબર,
  gumica, खोडरबर, pemadam, viskelær, ਰਬੜ, гумица, kifutio, ufutio, ரப்பர், அழிப்பான், రబ్బరు, ఎరేజర్, pambura,
  ربڑ, ربر
- ruler, rule | 尺子, 直尺, 定規, ものさし, 자, règle, regla, régua, مسطرة, ไม้บรรทัด, thước kẻ, lineal, righello, линейка,
  cetvel, liniaal, linijka, रूलर, पैमाना, penggaris, linjal, линийка, линия, regle, ફૂટપટ્ટી, ravnalo, फूटपट्टी,
  पट्टी, pembaris, ਫੁੱਟਾ, ਸਕੇਲ, pravítko, лењир, rula, ஸ்கேல், அளவுகோல், స్కేలు, రూలర్, پیمانہ, فٹا, اسکیل
- scissors, shears | 剪刀, 剪子, はさみ, ハサミ, 가위, ciseaux, tijeras, tesoura, مقص, กรรไกร, cái kéo, schere, forbici, ножницы,
  makas, schaar, nożyczki, कैंची, gunting, sax, ножиці, nůžky, ψαλίδι, מספריים, قیچی, sakset, olló, foarfecă,
  foarfece, কাঁচি, ножица, ножици, tisores, estisores, saks, કાતર, škare, कात्री, ਕੈਂਚੀ, nožnice, маказе, mkasi,
  makasi, கத்தரிக்கோல், கத்திரிக்கோல், కత్తెర, قینچی
- tape, sticky tape, adhesive tape, sellotape, scotch tape | 胶带, 膠帶, テープ, 테이프, ruban adhésif, scotch, cinta adhesiva,
  fita adesiva, durex, شريط لاصق, เทป, băng dính, băng keo, klebeband, nastro adesivo, скотч, bant, plakband,
  tape, taśma, टेप, selotip, lakban, tejp, клейка стрічка, lepicí páska, izolepa, ταινία, σελοτέιπ, סרט הדבקה,
  סלוטייפ, نوار چسب, چسب, teippi, ragasztószalag, cellux, bandă adezivă, scoci, টেপ, тиксо, лепенка, cel·lo, klisterbånd,
  ટેપ, સેલોટેપ, selotejp, ljepljiva traka, चिकटपट्टी, pita pelekat, selotep, teip, ਟੇਪ, lepiaca páska, páska,
  селотејп, лепљива трака, tepu, selotepu, டேப், செல்லோடேப், టేప్, టేపు, teyp, ٹیپ
- glue, adhesive | 胶水, 膠水, のり, 接着剤, 풀, 접착제, colle, pegamento, cola, غراء, صمغ, กาว, keo dán, kleber, klebstoff,
  colla, клей, yapıştırıcı, lijm, klej, गोंद, lem, lim, лепило, pega, ગુંદર, ljepilo, डिंक, gam, ਗੂੰਦ, lepidlo,
  лепак, gundi, பசை, கோந்து, జిగురు, గమ్, pandikit, گوند, گلو
- stapler | 订书机, 釘書機, ホッチキス, 스테이플러, agrafeuse, grapadora, engrapadora, grampeador, دباسة, ที่เย็บกระดาษ, dập ghim,
  tacker, hefter, spillatrice, cucitrice, степлер, zımba, nietmachine, zszywacz, स्टेपलर, stapler, häftapparat,
  телбод, hæftemaskine, સ્ટેપલર, klamerica, heftalica, pengokot, stiftemaskin, ਸਟੈਪਲਰ, zošívačka, хефталица, stepla,
  ஸ்டேப்ளர், స్టాప్లర్, اسٹیپلر
- paper clip, paperclip, clip | 回形针, 迴紋針, クリップ, 클립, trombone, clip, sujetapapeles, clipe, مشبك ورق, คลิปหนีบกระดาษ,
  kẹp giấy, büroklammer, graffetta, скрепка, ataş, paperclip, spinacz, पेपर क्लिप, klip kertas, gem, кламер, papirclips,
  clips, પેપર ક્લિપ, ક્લિપ, spajalica, क्लिप, klip, binders, ਪੇਪਰ ਕਲਿੱਪ, ਕਲਿੱਪ, spinka, sponka, спајалица, klipu,
  kibanio cha karatasi, பேப்பர் கிளிப், கிளிப், పేపర్ క్లిప్, క్లిప్, پیپر کلپ, کلپ
- paper, sheet, sheet of paper | 纸, 紙, 纸张, 用紙, 종이, papier, papel, ورقة, ورق, กระดาษ, giấy, carta, foglio, бумага,
  kağıt, kâğıt, kartka, कागज़, kertas, papper, папір, аркуш, papír, χαρτί, נייר, דף, کاغذ, paperi, hârtie, foaie,
  কাগজ, хартия, лист, full, papir, ark, કાગળ, list papira, कागद, ਕਾਗਜ਼, ਕਾਗ਼ਜ਼, hárok, папир, лист папира, karatasi,
  காகிதம், பேப்பர், కాగితం, పేపర్
- book | 书, 書, 书本, 本, 책, livre, libro, livro, كتاب, หนังสือ, sách, buch, книга, kitap, boek, książka, किताब, पुस्तक,
  buku, bok, книжка, kniha, knížka, βιβλίο, ספר, کتاب, kirja, könyv, carte, বই, llibre, bog, પુસ્તક, ચોપડી, knjiga,
  ਕਿਤਾਬ, knižka, књига, kitabu, புத்தகம், புக், పుస్తకం, బుక్, aklat, الكتاب, كتب, বইটা, বইটি, বইয়ের, knihu,
  knížku, knize, büchlein, bücher, βιβλιαράκι, βιβλίου, librito, کتابو, kirjan, kirjaa, bouquin, הספר, ספרים,
  बुक, könyvet, bukunya, libri, libretto, 書籍, ご本, 도서, 서적, boekje, książkę, książce, książeczkę, livrinho, cartea,
  cărții, cărți, книгу, книжку, boken, böckerna, ตำรา, kitabı, kitabın, kitaba, книжці, quyển sách, cuốn sách,
  書本
- notebook, notepad, exercise book | 笔记本, 本子, ノート, 공책, 노트, cahier, carnet, cuaderno, libreta, caderno, دفتر, สมุด,
  vở, sổ, notizbuch, heft, quaderno, taccuino, тетрадь, блокнот, defter, schrift, notitieboek, zeszyt, notes,
  नोटबुक, कॉपी, buku tulis, buku catatan, anteckningsbok, зошит, sešit, zápisník, τετράδιο, σημειωματάριο, מחברת,
  פנקס, دفترچه, vihko, muistikirja, füzet, jegyzetfüzet, caiet, খাতা, নোটবুক, тетрадка, тефтер, llibreta, quadern,
  notesbog, hæfte, નોટબુક, નોટ, bilježnica, वही, buku nota, notatbok, skrivebok, ਕਾਪੀ, ਨੋਟਬੁੱਕ, zošit, свеска,
  бележница, daftari, நோட்டு, நோட்டுப் புத்தகம், నోట్‌బుక్, నోటు పుస్తకం, kuwaderno, کاپی, نوٹ بک, الدفتر, كراسة,
  كشكول, نوتة, খাতাটা, নোটবই, notýsek, notizblock, μπλοκάκι, bloc, anotador, کتابچه, lehtiö, vihon, calepin, bloc-notes,
  המחברת, הפנקס, कापी, füzetet, notesz, quadernino, メモ帳, 手帳, 帳面, 수첩, 메모장, schriftje, notitieboekje, kladblok,
  notatnik, caderninho, bloco de notas, caderneta, caietul, carnețel, тетрадку, записную книжку, anteckningsblock,
  häfte, häftet, สมุดโน้ต, สมุดจด, defteri, not defteri, bloknot, записник, нотатник, cuốn tập, sổ tay, 筆記本, 记事本
- folder, file, binder | 文件夹, 資料夾, フォルダー, ファイル, 서류철, 폴더, classeur, dossier, carpeta, pasta, ملف, مجلد, แฟ้ม, bìa
  hồ sơ, mappe, ordner, cartella, raccoglitore, папка, dosya, klasör, map, teczka, segregator, फ़ोल्डर, फ़ाइल,
  mapp, pärm, класьор, arxivador, ringbind, ફાઇલ, ફોલ્ડર, fascikl, mapa, फाईल, फोल्डर, fail, perm, ਫਾਈਲ, ਫੋਲਡਰ,
  zakladač, šanón, фасцикла, регистратор, faili, folda, ஃபைல், கோப்பு, ఫైల్, ఫోల్డర్, polder, فائل, فولڈر
- envelope | 信封, 封筒, 편지봉투, enveloppe, sobre, envelope, ظرف, مغلف, ซองจดหมาย, phong bì, umschlag, briefumschlag,
  busta, конверт, zarf, envelop, koperta, लिफ़ाफ़ा, amplop, kuvert, плик, плик за писмо, konvolut, પરબીડિયું,
  કવર, omotnica, kuverta, लिफाफा, पाकीट, sampul, sampul surat, konvolutt, ਲਿਫ਼ਾਫ਼ਾ, ਲਿਫਾਫਾ, obálka, коверта, коверат,
  bahasha, உறை, கவர், కవరు, ఎన్వలప్, لفافہ
- card | 卡片, 卡, カード, 카드, carte, tarjeta, carta, cartão, بطاقة, การ์ด, บัตร, thẻ, karte, biglietto, карточка, карта,
  kart, kaart, karta, कार्ड, kartu, kort, картичка, targeta, કાર્ડ, kartica, kad, ਕਾਰਡ, kartička, картица, kadi,
  அட்டை, கார்டு, కార్డు, కార్డ్, kard, کارڈ
- sticky note, post-it | 便利贴, 便签, 付箋, 포스트잇, post-it, nota adhesiva, nota adesiva, ورقة ملاحظات لاصقة, โพสต์อิท,
  giấy ghi chú, haftnotiz, klebezettel, foglietto adesivo, стикер, yapışkanlı not, plakbriefje, karteczka samoprzylepna,
  स्टिकी नोट, catatan tempel, notislapp, лепящо листче, самозалепващо листче, huskeseddel, સ્ટીકી નોટ, samoljepljivi
  papirić, nota lekat, huskelapp, ਸਟਿੱਕੀ ਨੋਟ, samolepiaci lístok, lepiaci papierik, самолепљиви папирић, karatasi
  ya kubandika, ஸ்டிக்கி நோட், స్టిక్కీ నోట్, اسٹکی نوٹ
- newspaper, paper | 报纸, 報紙, 新聞, 신문, journal, periódico, jornal, جريدة, صحيفة, หนังสือพิมพ์, tờ báo, zeitung,
  giornale, газета, gazete, krant, gazeta, अख़बार, koran, tidning, вестник, diari, avis, છાપું, અખબાર, novine,
  वर्तमानपत्र, पेपर, surat khabar, akhbar, ਅਖ਼ਬਾਰ, ਅਖਬਾਰ, noviny, новине, gazeti, செய்தித்தாள், நியூஸ் பேப்பர்,
  వార్తాపత్రిక, న్యూస్ పేపర్, diyaryo, dyaryo, اخبار
- coin | 硬币, 硬幣, コイン, 硬貨, 동전, pièce de monnaie, moneda, moeda, عملة معدنية, เหรียญ, đồng xu, münze, moneta, монета,
  madeni para, munt, सिक्का, koin, mynt, mønt, સિક્કો, novčić, kovanica, नाणे, syiling, duit syiling, ਸਿੱਕਾ, minca,
  новчић, кованица, sarafu, நாணயம், காசு, నాణెం, కాయిన్, barya, سکہ
- block, brick, building block | 积木, 方块, 積木, ブロック, 積み木, 블록, 블럭, bloc, bloque, bloco, مكعب, كتلة, บล็อก, khối,
  klotz, block, baustein, blocco, mattoncino, блок, кубик, брусок, blok, blokje, klocek, ब्लॉक, गुटका, balok,
  kloss, kostka, špalek, τουβλάκι, μπλοκ, בלוק, קובייה, بلوک, palikka, építőkocka, blokk, ব্লক, блокче, кубче,
  klods, byggeklods, બ્લોક, kocka, ठोकळा, bongkah, byggekloss, ਬਲਾਕ, ਗੁਟਕਾ, kváder, коцка, bloku, tofali, கட்டை,
  பிளாக், బ్లాక్, దిమ్మె, bloke, بلاک, بلوك, مكعب بناء, قطعة ليغو, ব্লকটা, ব্লকের, kostku, kvádr, špalík, cihličku,
  klötzchen, bauklotz, τούβλο, τουβλάκια, ladrillo, bloquecito, لگو, آجرک, palikan, rakennuspalikka, brique, bloc
  de construction, הבלוק, קוביית משחק, गुटके, építőkockát, hasáb, baloknya, blocchetto, つみき, 나무토막, 쌓기나무, bouwblok,
  klocka, klocki, bloczek, bloquinho, tijolo, blocul, cărămidă, piesă de construcție, кирпичик, klossen, byggkloss,
  klots, บล็อค, ตัวต่อ, บล็อกไม้, bloğu, takoz, цеглинку, khối gỗ, khối xếp hình, cục gỗ, 木块, 木塊
- cube, block | 立方体, 方块, 方塊, キューブ, 큐브, 정육면체, cube, cubo, مكعب, ลูกบาศก์, khối lập phương, khối vuông, würfel,
  cubetto, куб, кубик, küp, kubus, kostka, sześcian, घन, क्यूब, kub, krychle, κύβος, קובייה, קוביה, مکعب, kuutio,
  kocka, cub, ঘনক, কিউব, кубче, terning, kube, ક્યુબ, ઘન, kockica, kiub, ਕਿਊਬ, ਘਣ, коцка, коцкица, mchemraba,
  kyubu, கனசதுரம், க்யூப், క్యూబ్, ఘనం, kubo, کیوب, المكعب, مكعبات, কিউবটা, kostku, krychli, kostičku, würfelchen,
  κύβο, κυβάκι, cubito, مکعبو, kuution, kuutiota, petit cube, הקובייה, הקוביה, kockát, kockára, kubusnya, サイコロ型,
  입방체, kubusje, blokje, kostkę, kostce, cubinho, cubul, cubului, cubuleț, кубика, kuben, ก้อนสี่เหลี่ยม, คิวบ์,
  küpü, küpün, cục vuông, 正方体
- ball | 球, ボール, 玉, 공, balle, ballon, boule, pelota, bola, balón, كرة, ลูกบอล, bóng, quả bóng, ball, kugel, palla,
  pallina, мяч, шарик, шар, top, bal, piłka, kulka, गेंद, बॉल, boll, м'яч, кулька, míč, míček, kulička, μπάλα,
  μπαλάκι, כדור, توپ, pallo, labda, golyó, minge, bilă, বল, топка, топче, pilota, bold, દડો, બોલ, lopta, loptica,
  चेंडू, ਗੇਂਦ, ਬਾਲ, loptička, лопта, лоптица, mpira, பந்து, బంతి, బాల్, گیند, بال, الكرة, كورة, طابة, الكورة,
  বলটা, বলটি, kouli, bällchen, τόπι, μπαλίτσα, pelotita, توپو, pallon, palloa, הכדור, כדורים, labdát, laszti,
  bolanya, pallone, まり, balletje, piłkę, piłeczkę, kulkę, kulę, bolinha, mingea, bila, мячик, bollen, klot, บอล,
  topu, topun, м'ячик, кулю, кульку, banh, trái banh, 皮球, 球儿, 球球
- sphere, ball, orb | 球体, 圆球, 球, 구체, sphère, esfera, كرة, ทรงกลม, hình cầu, kugel, sfera, сфера, шар, küre, bol,
  kula, गोला, bola, klot, sfär, куля, koule, σφαίρα, כדור, گوی, کره, pallo, kuula, gömb, sferă, গোলক, кълбо, kugle,
  ગોળો, kugla, kuglica, गोळा, bebola, kule, ਗੋਲਾ, guľa, guľôčka, кугла, куглица, tufe, கோளம், உருண்டை, గోళం, espera,
  گولا, کرہ
- cylinder | 圆柱, 圆柱体, 円柱, 円筒, 원기둥, 원통, cylindre, cilindro, أسطوانة, ทรงกระบอก, hình trụ, zylinder, цилиндр, silindir,
  cilinder, walec, cylinder, सिलेंडर, बेलन, silinder, tabung, циліндр, válec, κύλινδρος, גליל, استوانه, sylinteri,
  lieriö, henger, cilindru, সিলিন্ডার, চোঙ, цилиндър, cilindre, નળાકાર, સિલિન્ડર, valjak, cilindar, सिलिंडर, दंडगोल,
  sylinder, ਸਿਲੰਡਰ, valec, ваљак, цилиндар, silinda, mcheduara, உருளை, சிலிண்டர், స్థూపం, సిలిండర్, silindro,
  سلنڈر
- cone | 圆锥, 锥体, 円錐, コーン, 원뿔, cône, cono, cone, مخروط, กรวย, hình nón, kegel, конус, koni, stożek, शंकु, kerucut,
  kon, kužel, κώνος, חרוט, קונוס, kartio, kúp, con, শঙ্কু, kegle, શંકુ, કોન, stožac, čunj, शंकू, कोन, kjegle,
  ਕੋਨ, ਸ਼ੰਕੂ, kužeľ, купа, pia, கூம்பு, கோன், శంకువు, కోన్, kono, کون
- pyramid | 金字塔, 棱锥, ピラミッド, 角錐, 피라미드, 각뿔, pyramide, pirámide, pirâmide, هرم, พีระมิด, hình chóp, piramide, пирамида,
  piramit, piramida, पिरामिड, limas, pyramid, піраміда, pyramida, jehlan, πυραμίδα, פירמידה, pyramidi, piramis,
  gúla, piramidă, পিরামিড, piràmide, પિરામિડ, पिरॅमिड, piramid, ਪਿਰਾਮਿਡ, pyramída, ihlan, piramidi, பிரமிடு, పిరమిడ్,
  اہرام, پیرامڈ
- ring, hoop, loop | 圆环, 环, 圈, リング, 輪, 고리, 링, anneau, anillo, aro, anel, argola, حلقة, ห่วง, วงแหวน, vòng, ring,
  anello, кольцо, halka, pierścień, kółko, छल्ला, रिंग, cincin, кільце, каблучка, kroužek, prsten, δαχτυλίδι,
  κρίκος, טבעת, حلقه, انگشتر, rengas, sormus, gyűrű, karika, inel, আংটি, রিং, пръстен, халка, anella, anell, રિંગ,
  વીંટી, obruč, कडे, अंगठी, gelang, ਛੱਲਾ, ਰਿੰਗ, krúžok, prsteň, прстен, обруч, pete, வளையம், மோதிரம், రింగు, ఉంగరం,
  singsing, argolya, چھلا, انگوٹھی, رنگ
- circle | 圆, 圆形, 圆圈, 円, 丸, 원, 동그라미, cercle, rond, círculo, دائرة, วงกลม, hình tròn, kreis, cerchio, круг, daire,
  çember, cirkel, koło, okrąg, वृत्त, गोला, lingkaran, коло, kruh, κύκλος, עיגול, מעגל, دایره, ympyrä, kör, cerc,
  বৃত্ত, кръг, rodona, વર્તુળ, કુંડાળું, krug, वर्तुळ, bulatan, sirkel, ਚੱਕਰ, ਦਾਇਰਾ, duara, வட்டம், వృత్తం, సర్కిల్,
  bilog, دائرہ
- square | 正方形, 方形, 四角, 정사각형, 네모, carré, cuadrado, quadrado, مربع, สี่เหลี่ยมจัตุรัส, hình vuông, quadrat, quadrato,
  квадрат, kare, vierkant, kwadrat, वर्ग, चौकोर, persegi, kvadrat, fyrkant, čtverec, τετράγωνο, ריבוע, neliö,
  négyzet, pătrat, বর্গ, বর্গক্ষেত্র, firkant, ચોરસ, चौरस, चौकोन, segi empat sama, segi empat, ਵਰਗ, ਚੌਰਸ, štvorec,
  mraba, சதுரம், చతురస్రం, చదరం, parisukat, kuwadrado, چوکور
- triangle | 三角形, 三角, 삼각형, 세모, triangle, triángulo, triângulo, مثلث, สามเหลี่ยม, hình tam giác, dreieck, triangolo,
  треугольник, üçgen, driehoek, trójkąt, त्रिभुज, त्रिकोण, segitiga, triangel, трикутник, trojúhelník, τρίγωνο,
  משולש, kolmio, háromszög, triunghi, ত্রিভুজ, триъгълник, trekant, ત્રિકોણ, trokut, segi tiga, ਤਿਕੋਣ, trojuholník,
  троугао, pembetatu, முக்கோணம், త్రిభుజం, త్రికోణం, tatsulok, triyanggulo, تکون
- rectangle, oblong | 长方形, 矩形, 長方形, 직사각형, rectangle, rectángulo, retângulo, مستطيل, สี่เหลี่ยมผืนผ้า, hình chữ
  nhật, rechteck, rettangolo, прямоугольник, dikdörtgen, rechthoek, prostokąt, आयत, persegi panjang, rektangel,
  прямокутник, obdélník, ορθογώνιο, מלבן, مستطیل, suorakulmio, téglalap, dreptunghi, আয়তক্ষেত্র, правоъгълник,
  લંબચોરસ, pravokutnik, segi empat tepat, ਆਇਤ, obdĺžnik, правоугаоник, mstatili, செவ்வகம், దీర్ఘచతురస్రం, parihaba,
  rektanggulo
- star | 星星, 星形, 五角星, 星, 별, étoile, estrella, estrela, نجمة, ดาว, ngôi sao, stern, stella, звезда, yıldız, ster,
  gwiazda, तारा, सितारा, bintang, stjärna, зірка, зірочка, hvězda, hvězdička, αστέρι, כוכב, ستاره, tähti, csillag,
  stea, তারা, estel, stjerne, તારો, સ્ટાર, zvijezda, चांदणी, ਤਾਰਾ, hviezda, hviezdička, nyota, நட்சத்திரம், నక్షత్రం,
  స్టార్, bituin, ستارہ, تارا
- heart | 心形, 爱心, ハート, 하트, cœur, corazón, coração, قلب, หัวใจ, trái tim, herz, cuore, сердце, сердечко, kalp,
  hart, serce, दिल, hati, hjärta, серце, srdce, srdíčko, καρδιά, לב, sydän, szív, inimă, হৃদয়, হার্ট, сърце,
  cor, hjerte, દિલ, હાર્ટ, srce, हृदय, हार्ट, ਦਿਲ, srdiečko, срце, moyo, இதயம், ஹார்ட், హృదయం, హార్ట్, puso, دل
- stick, rod, bar | 棍子, 棒, 杆, スティック, 막대, 막대기, bâton, tige, palo, varilla, bastão, vareta, عصا, แท่ง, que, gậy,
  stab, stock, stange, bastone, asta, палка, стержень, çubuk, sopa, stok, staaf, patyk, kij, pręt, छड़ी, डंडा,
  tongkat, batang, pinne, stav, палиця, паличка, tyč, tyčka, klacek, ραβδί, ξυλάκι, מקל, چوب, ترکه, keppi, tikku,
  bot, pálca, băț, লাঠি, কাঠি, пръчка, прът, pal, pind, stang, લાકડી, સળિયો, štap, šipka, काठी, दांडा, ਸੋਟੀ, ਡੰਡਾ,
  palica, штап, шипка, fimbo, kijiti, குச்சி, கம்பு, కర్ర, పుల్ల, patpat, چھڑی, ڈنڈا, سلاخ
- disc, disk, puck | 圆盘, 円盤, ディスク, 원반, 디스크, disque, disco, قرص, แผ่นกลม, đĩa tròn, scheibe, диск, disk, schijf,
  krążek, dysk, डिस्क, चकती, cakram, skiva, kotouč, δίσκος, דיסק, דסקית, دیسک, kiekko, korong, disc, চাকতি, ডিস্ক,
  skive, ડિસ્ક, ચકતી, cakera, ਡਿਸਕ, kotúč, diski, வட்டு, டிஸ்க், డిస్క్, బిళ్ల, ڈسک
- toy, plaything | 玩具, おもちゃ, 장난감, jouet, juguete, brinquedo, لعبة, ของเล่น, đồ chơi, spielzeug, giocattolo, игрушка,
  oyuncak, speelgoed, zabawka, खिलौना, mainan, leksak, іграшка, hračka, παιχνίδι, צעצוע, اسباب‌بازی, lelu, játék,
  jucărie, খেলনা, играчка, joguina, joguet, legetøj, રમકડું, igračka, खेळणे, खेळणी, permainan, leke, leketøy,
  ਖਿਡੌਣਾ, toi, kichezeo, பொம்மை, விளையாட்டுப் பொருள், బొమ్మ, ఆటబొమ్మ, laruan, کھلونا
- doll | 娃娃, 洋娃娃, 人形, 인형, poupée, muñeca, boneca, دمية, ตุ๊กตา, búp bê, puppe, bambola, кукла, oyuncak bebek,
  pop, lalka, गुड़िया, boneka, docka, nina, ninot, dukke, ઢીંગલી, lutka, बाहुली, anak patung, patung, ਗੁੱਡੀ, bábika,
  лутка, mwanasesere, mdoli, பொம்மை, பாப்பா பொம்மை, బొమ్మ, డాల్, manika, manyika, گڑیا
- stuffed animal, plush, plushie, soft toy, cuddly toy | 毛绒玩具, 玩偶, ぬいぐるみ, 봉제 인형, peluche, bicho de pelúcia, pelúcia,
  دمية محشوة, ตุ๊กตาสัตว์, thú nhồi bông, kuscheltier, stofftier, мягкая игрушка, peluş oyuncak, knuffel, pluszak,
  सॉफ्ट टॉय, boneka hewan, gosedjur, плюшена играчка, peluix, tøjdyr, krammedyr, સોફ્ટ ટોય, plišana igračka, plišanac,
  patung lembut, boneka, kosedyr, ਸੌਫਟ ਟੌਏ, ਨਰਮ ਖਿਡੌਣਾ, plyšák, plyšová hračka, плишана играчка, mdoli wa mnyama,
  mdoli laini, பஞ்சு பொம்மை, మెత్తని బొమ్మ, సాఫ్ట్ టాయ్, stuffed toy, stuff toy, سافٹ ٹوائے, نرم کھلونا
- teddy bear, teddy, bear | 泰迪熊, 玩具熊, テディベア, 곰인형, ours en peluche, nounours, oso de peluche, osito, ursinho, دبدوب,
  ตุ๊กตาหมี, gấu bông, teddybär, teddy, orsacchiotto, плюшевый мишка, мишка, oyuncak ayı, teddybeer, miś, टेडी
  बियर, boneka beruang, nalle, мече, плюшено мече, osset, os de peluix, bamse, bjørn, ટેડી બેર, ટેડી, રીંછ, medo,
  medvjedić, टेडी बेअर, टेडी, अस्वल, beruang, teddybjørn, ਟੈਡੀ ਬੀਅਰ, ਟੈਡੀ, ਭਾਲੂ, macko, medvedík, меда, плишани
  меда, dubu, mdoli wa dubu, கரடி பொம்மை, டெடி பியர், టెడ్డీ బేర్, టెడ్డీ, oso, ٹیڈی بیئر, ٹیڈی, بھالو
- toy car, car | 玩具车, 小汽车, ミニカー, おもちゃの車, 장난감 자동차, petite voiture, coche de juguete, carrito, carrinho, سيارة لعبة,
  รถของเล่น, ô tô đồ chơi, spielzeugauto, macchinina, машинка, oyuncak araba, speelgoedauto, samochodzik, खिलौना
  कार, mobil mainan, leksaksbil, количка, кола, cotxe, cotxe de joguina, legetøjsbil, bil, ગાડી, કાર, autić, auto,
  गाडी, कार, kereta mainan, kereta, lekebil, ਕਾਰ, ਗੱਡੀ, autíčko, аутић, ауто, gari, gari la kuchezea, பொம்மை கார்,
  கார், బొమ్మ కారు, కారు, kotse, kotse-kotsehan, گاڑی, کار
- rubber duck, duck, duckie | 橡皮鸭, 小黄鸭, ラバーダック, アヒル, 고무 오리, canard en plastique, patito de goma, patinho de borracha,
  بطة مطاطية, เป็ดยาง, vịt cao su, quietscheente, gummiente, paperella, резиновая уточка, уточка, lastik ördek,
  badeend, gumowa kaczka, रबर की बत्तख, bebek karet, badanka, гумено пате, пате, aneguet de goma, ànec, badeand,
  and, બતક, gumena patkica, patkica, बदक, itik getah, itik, ਬੱਤਖ, gumená kačička, kačička, гумена паткица, паткица,
  bata, bata wa mpira, வாத்து, வாத்து பொம்மை, బాతు, బాతు బొమ్మ, bibe, بطخ
- dice, die | 骰子, 色子, サイコロ, 주사위, dé, dado, نرد, ลูกเต๋า, xúc xắc, würfel, spielwürfel, игральный кубик, игральная
  кость, zar, dobbelsteen, kostka do gry, पासा, dadu, tärning, зар, зарче, dau, terning, પાસો, kockica, igraća
  kocka, फासा, ਡਾਈਸ, hracia kocka, коцкица, коцка за игру, kete, பகடை, தாயக்கட்டை, పాచిక, డైస్, dais, پانسہ, ڈائس
- clothes, clothing, laundry, garment | 衣服, 衣物, 服, 洋服, 옷, vêtement, linge, ropa, roupa, ملابس, ثياب, เสื้อผ้า,
  quần áo, kleidung, wäsche, vestiti, abiti, одежда, бельё, giysi, kıyafet, kleren, kleding, ubranie, कपड़े, pakaian,
  baju, kläder, одяг, oblečení, prádlo, ρούχα, בגדים, لباس, vaatteet, ruha, haine, rufe, জামাকাপড়, পোশাক, дрехи,
  пране, roba, bugada, tøj, vasketøj, કપડાં, odjeća, rublje, कपडे, klær, tøy, ਕੱਪੜੇ, oblečenie, bielizeň, одећа,
  веш, nguo, mavazi, துணிகள், ஆடை, బట్టలు, దుస్తులు, damit, labada, کپڑے
- shirt | 衬衫, 衬衣, シャツ, 셔츠, chemise, camisa, قميص, เสื้อเชิ้ต, เสื้อ, áo sơ mi, áo, hemd, camicia, рубашка, gömlek,
  overhemd, koszula, कमीज़, शर्ट, kemeja, skjorta, сорочка, футболка, košile, tričko, πουκάμισο, μπλούζα, חולצה,
  پیراهن, تی‌شرت, paita, ing, póló, cămașă, tricou, শার্ট, জামা, риза, skjorte, શર્ટ, ખમીસ, košulja, सदरा, baju,
  ਕਮੀਜ਼, ਸ਼ਰਟ, košeľa, кошуља, shati, சட்டை, చొక్కా, షర్ట్, polo, kamisa, قمیض, شرٹ
- t-shirt, tee, tshirt, shirt | t恤, tシャツ, 티셔츠, tee-shirt, camiseta, playera, تيشيرت, เสื้อยืด, áo thun, áo phông,
  t-shirt, maglietta, футболка, tişört, koszulka, टी-शर्ट, kaus, тениска, фланелка, samarreta, ટી-શર્ટ, ટીશર્ટ,
  majica, टीशर्ट, baju-t, t-skjorte, ਟੀ-ਸ਼ਰਟ, tričko, мајица, fulana, tisheti, டி-ஷர்ட், டீ ஷர்ட், టీషర్ట్, టీ
  షర్ట్, kamiseta, ٹی شرٹ
- pants, trousers, slacks | 裤子, 褲子, ズボン, 바지, pantalon, pantalón, calça, بنطال, بنطلون, กางเกง, quần, hose, pantaloni,
  брюки, штаны, pantolon, broek, spodnie, पैंट, पतलून, celana, byxor, панталон, панталони, pantalons, bukser,
  પેન્ટ, પાટલૂન, hlače, पँट, विजार, seluar, seluar panjang, bukse, ਪੈਂਟ, ਪਤਲੂਨ, nohavice, панталоне, suruali,
  பேண்ட், கால்சட்டை, ప్యాంటు, ప్యాంట్, پتلون, پینٹ
- sweater, jumper, pullover | 毛衣, セーター, 스웨터, pull, suéter, jersey, camisola, كنزة, เสื้อสเวตเตอร์, áo len, pullover,
  pulli, maglione, свитер, kazak, trui, sweter, स्वेटर, tröja, пуловер, jersei, trøje, સ્વેટર, džemper, pulover,
  baju sejuk, genser, ਸਵੈਟਰ, ਕੋਟੀ, sveter, pulóver, џемпер, sweta, ஸ்வெட்டர், స్వెటర్, pangginaw, سویٹر, جرسی
- jacket, coat | 夹克, 外套, ジャケット, 上着, 재킷, 외투, veste, manteau, chaqueta, abrigo, jaqueta, casaco, سترة, معطف, เสื้อแจ็คเก็ต,
  áo khoác, jacke, mantel, giacca, куртка, пальто, ceket, mont, jas, kurtka, जैकेट, jaket, jacka, яке, палто,
  abric, jakke, frakke, જેકેટ, કોટ, jakna, kaput, जॅकेट, कोट, kot, frakk, ਜੈਕਟ, ਕੋਟ, bunda, kabát, јакна, капут,
  koti, jaketi, ஜாக்கெட், கோட், జాకెట్, కోటు, dyaket, جیکٹ, کوٹ
- sock | 袜子, 襪子, 靴下, ソックス, 양말, chaussette, calcetín, meia, جورب, ถุงเท้า, tất, vớ, socke, calzino, носок, çorap,
  sok, skarpetka, मोज़ा, जुराब, kaus kaki, strumpa, шкарпетка, ponožka, κάλτσα, גרב, جوراب, sukka, zokni, șosetă,
  ciorap, মোজা, чорап, mitjó, strømpe, મોજું, čarapa, मोजा, सॉक्स, stoking, stokin, sokk, ਜੁਰਾਬ, чарапа, soksi,
  சாக்ஸ், காலுறை, సాక్స్, మేజోడు, medyas, جراب, موزہ
- shoe | 鞋, 鞋子, 靴, くつ, 신발, 구두, chaussure, zapato, sapato, حذاء, รองเท้า, giày, schuh, scarpa, ботинок, туфля,
  обувь, ayakkabı, schoen, but, जूता, sepatu, sko, черевик, взуття, bota, παπούτσι, נעל, کفش, kenkä, cipő, pantof,
  জুতা, জুতো, обувка, sabata, જૂતું, બૂટ, cipela, tenisica, बूट, शूज, kasut, ਜੁੱਤੀ, ਜੁੱਤਾ, topánka, ципела, патика,
  kiatu, viatu, ஷூ, காலணி, షూ, బూటు, sapatos, جوتا
- hat, cap | 帽子, ぼうし, 모자, chapeau, casquette, sombrero, gorra, chapéu, boné, قبعة, หมวก, mũ, nón, hut, mütze,
  cappello, шляпа, шапка, şapka, hoed, muts, kapelusz, czapka, टोपी, topi, hatt, mössa, barret, kasket, ટોપી,
  kapa, šešir, lue, ਟੋਪੀ, čiapka, klobúk, капа, шешир, kofia, தொப்பி, టోపీ, sumbrero, ٹوپی, ہیٹ
- glove | 手套, 手袋, 장갑, gant, guante, luva, قفاز, ถุงมือ, găng tay, handschuh, guanto, перчатка, eldiven, handschoen,
  rękawiczka, दस्ताना, sarung tangan, handske, ръкавица, guant, હાથમોજું, ગ્લવ્ઝ, rukavica, हातमोजा, ग्लोव्ह्ज,
  hanske, ਦਸਤਾਨਾ, рукавица, glavu, கையுறை, கிளவுஸ், గ్లౌజ్, చేతి తొడుగు, guwantes, gwantes, دستانہ
- glasses, spectacles, eyeglasses, specs | 眼镜, 眼鏡, めがね, メガネ, 안경, lunettes, gafas, lentes, anteojos, óculos, نظارة,
  แว่นตา, kính, mắt kính, brille, occhiali, очки, gözlük, bril, okulary, चश्मा, kacamata, glasögon, окуляри, brýle,
  γυαλιά, משקפיים, عینک, silmälasit, szemüveg, ochelari, চশমা, очила, ulleres, briller, ચશ્મા, naočale, चष्मा,
  cermin mata, kaca mata, ਐਨਕ, ਚਸ਼ਮਾ, okuliare, наочаре, наочари, miwani, மூக்குக் கண்ணாடி, கண்ணாடி, కళ్లజోడు,
  కళ్లద్దాలు, salamin sa mata, antipara, چشمہ
- watch, wristwatch | 手表, 手錶, 腕時計, 손목시계, montre, reloj de pulsera, relógio de pulso, ساعة يد, นาฬิกาข้อมือ, đồng
  hồ đeo tay, armbanduhr, orologio da polso, наручные часы, kol saati, horloge, zegarek, कलाई घड़ी, jam tangan,
  armbandsur, ръчен часовник, часовник, rellotge de polsera, rellotge, armbåndsur, ur, ઘડિયાળ, કાંડા ઘડિયાળ, ručni
  sat, sat, घड्याळ, मनगटी घड्याळ, klokke, ਘੜੀ, ਗੁੱਟ ਘੜੀ, hodinky, ручни сат, сат, saa ya mkononi, saa ya mkono,
  கைக்கடிகாரம், வாட்ச், వాచ్, చేతి గడియారం, relo, relos, گھڑی, کلائی کی گھڑی
- wallet, billfold, purse | 钱包, 錢包, 財布, 지갑, portefeuille, cartera, billetera, carteira, محفظة, กระเป๋าสตางค์,
  ví, geldbörse, portemonnaie, portafoglio, кошелёк, бумажник, cüzdan, portemonnee, portfel, बटुआ, dompet, plånbok,
  портфейл, портмоне, moneder, pung, tegnebog, પાકીટ, વોલેટ, novčanik, पाकीट, वॉलेट, lommebok, ਬਟੂਆ, peňaženka,
  новчаник, pochi, பர்ஸ், பணப்பை, పర్సు, వాలెట్, pitaka, بٹوہ, بٹوا
- handbag, purse | 手提包, ハンドバッグ, 핸드백, sac à main, bolso, bolsa, حقيبة يد, กระเป๋าถือ, túi xách, handtasche, borsetta,
  сумочка, el çantası, handtas, torebka, हैंडबैग, पर्स, tas tangan, handväska, чанта, дамска чанта, bossa de mà,
  håndtaske, પર્સ, હેન્ડબેગ, torbica, हँडबॅग, beg tangan, veske, håndveske, ਪਰਸ, ਹੈਂਡਬੈਗ, kabelka, ташна, торбица,
  mkoba, கைப்பை, ஹேண்ட்பேக், హ్యాండ్ బ్యాగ్, చేతి సంచి, پرس, ہینڈ بیگ
- umbrella, brolly | 雨伞, 伞, 傘, 우산, parapluie, paraguas, guarda-chuva, مظلة, ร่ม, cái ô, cây dù, regenschirm, schirm,
  ombrello, зонт, зонтик, şemsiye, paraplu, parasol, छाता, payung, paraply, чадър, paraigua, છત્રી, kišobran,
  छत्री, ਛਤਰੀ, dáždnik, кишобран, mwavuli, mwamvuli, குடை, గొడుగు, payong, چھتری
- hanger, coat hanger, clothes hanger | 衣架, ハンガー, 옷걸이, cintre, percha, cabide, علاقة ملابس, شماعة, ไม้แขวนเสื้อ,
  móc áo, kleiderbügel, bügel, gruccia, вешалка, плечики, askı, kleerhanger, wieszak, हैंगर, gantungan baju, galge,
  закачалка, penja-robes, penjador, bøjle, હેંગર, vješalica, हँगर, penyangkut baju, kleshenger, ਹੈਂਗਰ, vešiak,
  ramienko, вешалица, офингер, hanga, kiango, ஹேங்கர், హ్యాంగర్, sabitan ng damit, ہینگر
- towel | 毛巾, タオル, 수건, 타월, serviette, toalla, toalha, منشفة, فوطة, ผ้าขนหนู, ผ้าเช็ดตัว, khăn, khăn tắm, handtuch,
  asciugamano, полотенце, havlu, handdoek, ręcznik, तौलिया, handuk, handduk, рушник, ručník, osuška, πετσέτα,
  מגבת, حوله, pyyhe, törölköző, prosop, তোয়ালে, গামছা, кърпа, хавлия, tovallola, håndklæde, ટુવાલ, ručnik, टॉवेल,
  पंचा, tuala, håndkle, ਤੌਲੀਆ, uterák, пешкир, taulo, துண்டு, டவல், తువ్వాలు, టవల్, tuwalya, twalya, تولیہ, المنشفة,
  بشكير, خاولي, টাওয়েল, osušku, utěrku, geschirrtuch, badetuch, πετσετούλα, προσόψιο, toallón, هوله, pyyhkeen,
  pyyheliina, pyyhkeelle, essuie-mains, essuie, המגבת, מגבות, तौलिए, टॉवल, गमछा, törülköző, törölközőt, törcsi,
  anduk, handuknya, telo, salvietta, 手ぬぐい, 手拭き, バスタオル, 타올, handdoekje, theedoek, ręczniczek, toalhinha, prosopul,
  ștergar, полотенчико, handduken, kökshandduk, ผ้าเช็ดมือ, havluyu, havlunun, peşkir, рушничок, рушника, khăn
  mặt, khăn bông, 浴巾, 手巾
- soap | 肥皂, 香皂, 石けん, 石鹸, 비누, savon, jabón, sabonete, sabão, صابون, สบู่, xà phòng, xà bông, seife, sapone, мыло,
  sabun, zeep, mydło, साबुन, tvål, мило, mýdlo, σαπούνι, סבון, saippua, szappan, săpun, সাবান, сапун, sabó, sæbe,
  સાબુ, sapun, साबण, såpe, ਸਾਬਣ, mydlo, sabuni, சோப்பு, சோப், సబ్బు, sabon, صابن
- shampoo | 洗发水, 洗髮精, シャンプー, 샴푸, shampoing, champú, xampu, شامبو, แชมพู, dầu gội, shampoo, шампунь, şampuan, szampon,
  शैम्पू, sampo, schampo, шампоан, xampú, શેમ્પૂ, šampon, शाम्पू, शॅम्पू, syampu, sjampo, ਸ਼ੈਂਪੂ, šampón, шампон,
  shampuu, ஷாம்பு, షాంపూ, siyampu, شیمپو
- toothbrush | 牙刷, 歯ブラシ, 칫솔, brosse à dents, cepillo de dientes, escova de dentes, فرشاة أسنان, แปรงสีฟัน, bàn
  chải đánh răng, zahnbürste, spazzolino, зубная щётка, diş fırçası, tandenborstel, szczoteczka do zębów, टूथब्रश,
  sikat gigi, tandborste, зубна щітка, zubní kartáček, kartáček, οδοντόβουρτσα, מברשת שיניים, مسواک, hammasharja,
  fogkefe, periuță de dinți, টুথব্রাশ, четка за зъби, raspall de dents, tandbørste, ટૂથબ્રશ, četkica za zube,
  četkica, berus gigi, tannbørste, ਟੁੱਥਬੁਰਸ਼, ਦੰਦਾਂ ਵਾਲਾ ਬੁਰਸ਼, zubná kefka, четкица за зубе, четкица, mswaki,
  டூத் பிரஷ், பல் துலக்கி, టూత్ బ్రష్, sipilyo, ٹوتھ برش
- toothpaste | 牙膏, 歯磨き粉, 치약, dentifrice, pasta de dientes, pasta de dente, معجون أسنان, ยาสีฟัน, kem đánh răng,
  zahnpasta, dentifricio, зубная паста, diş macunu, tandpasta, pasta do zębów, टूथपेस्ट, pasta gigi, odol, tandkräm,
  паста за зъби, pasta de dents, dentifrici, ટૂથપેસ્ટ, pasta za zube, zubna pasta, ubat gigi, tannkrem, ਟੁੱਥਪੇਸਟ,
  zubná pasta, паста за зубе, dawa ya meno, dawa ya mswaki, பற்பசை, டூத் பேஸ்ட், టూత్ పేస్ట్, పేస్ట్, kolgeyt,
  ٹوتھ پیسٹ
- comb | 梳子, くし, 櫛, 빗, peigne, peine, pente, مشط, หวี, lược, kamm, pettine, расчёска, tarak, kam, grzebień, कंघी,
  sisir, гребен, pinta, કાંસકો, češalj, कंगवा, फणी, sikat, ਕੰਘੀ, ਕੰਘਾ, hrebeň, чешаљ, kitana, chanuo, சீப்பு,
  దువ్వెన, suklay, کنگھی, کنگھا
- razor, shaver | 剃须刀, 刮鬍刀, カミソリ, 髭剃り, 면도기, rasoir, maquinilla de afeitar, afeitadora, barbeador, ماكينة حلاقة,
  มีดโกน, dao cạo, rasierer, rasoio, бритва, tıraş bıçağı, scheermes, maszynka do golenia, रेज़र, pisau cukur,
  rakhyvel, самобръсначка, бръснач, maquineta d'afaitar, màquina d'afaitar, skraber, barbermaskine, રેઝર, અસ્ત્રો,
  britvica, brijač, रेझर, वस्तरा, pencukur, barberhøvel, barbermaskin, ਰੇਜ਼ਰ, ਉਸਤਰਾ, holiaci strojček, žiletka,
  бријач, wembe, ரேசர், சவரக்கத்தி, రేజర్, pang-ahit, labaha, ریزر, استرا
- tissue, kleenex | 纸巾, 面巾纸, ティッシュ, 휴지, 티슈, mouchoir, pañuelo, lenço de papel, منديل, ทิชชู่, khăn giấy, taschentuch,
  fazzoletto, салфетка, mendil, zakdoekje, chusteczka, टिशू, tisu, näsduk, паперова хустинка, паперова серветка,
  kapesník, papírový kapesník, χαρτομάντιλο, טישו, ממחטה, دستمال کاغذی, nenäliina, zsebkendő, papírzsebkendő,
  batistă, șervețel, টিস্যু, кърпичка, носна кърпичка, mocador, clínex, lommetørklæde, ટિશ્યુ, ટિશ્યુ પેપર, maramica,
  rupčić, टिश्यू, टिश्यू पेपर, lommetørkle, papirlommetørkle, ਟਿਸ਼ੂ, ਟਿਸ਼ੂ ਪੇਪਰ, vreckovka, марамица, tishu, டிஷ்யூ,
  టిష్యూ, tisyu, ٹشو, ٹشو پیپر
- toilet paper, toilet roll, loo roll | 卫生纸, 厕纸, トイレットペーパー, 화장지, 두루마리 휴지, papier toilette, papel higiénico, papel
  higiênico, ورق تواليت, กระดาษชําระ, giấy vệ sinh, toilettenpapier, klopapier, carta igienica, туалетная бумага,
  tuvalet kağıdı, wc-papier, papier toaletowy, टॉयलेट पेपर, tisu toilet, toalettpapper, тоалетна хартия, paper
  de vàter, paper higiènic, toiletpapir, toiletrulle, ટોઇલેટ પેપર, toaletni papir, wc papir, tisu tandas, kertas
  tandas, dopapir, toalettpapir, ਟਾਇਲਟ ਪੇਪਰ, toaletný papier, toaleťák, тоалет папир, тоалетни папир, karatasi
  ya chooni, tishu ya chooni, டாய்லெட் பேப்பர், టాయిలెట్ పేపర్, tisyu sa banyo, ٹوائلٹ پیپر
- paper towel, kitchen roll, kitchen paper | 厨房纸, 厨房纸巾, キッチンペーパー, ペーパータオル, 키친타월, essuie-tout, sopalin, papel de
  cocina, papel toalha, منشفة ورقية, กระดาษอเนกประสงค์, khăn giấy bếp, küchenrolle, küchenpapier, carta da cucina,
  бумажное полотенце, kağıt havlu, keukenrol, ręcznik papierowy, पेपर टॉवल, tisu dapur, hushållspapper, кухненска
  хартия, кухненска ролка, paper de cuina, køkkenrulle, પેપર ટુવાલ, કિચન રોલ, papirnati ručnik, kuhinjski papir,
  पेपर टॉवेल, किचन रोल, tuala kertas, tørkepapir, tørkerull, ਪੇਪਰ ਟਾਵਲ, ਕਿਚਨ ਰੋਲ, papierová utierka, kuchynská
  utierka, убрус, папирни убрус, taulo ya karatasi, tishu ya jikoni, பேப்பர் டவல், పేపర్ టవల్, kitchen towel,
  پیپر ٹاول, کچن رول
- detergent, washing powder, laundry soap | 洗衣液, 洗衣粉, 洗剤, 세제, lessive, détergent, detergente, sabão em pó, منظف,
  مسحوق غسيل, ผงซักฟอก, bột giặt, nước giặt, waschmittel, detersivo, стиральный порошок, моющее средство, deterjan,
  wasmiddel, proszek do prania, डिटर्जेंट, deterjen, tvättmedel, прах за пране, препарат, vaskemiddel, vaskepulver,
  ડિટર્જન્ટ, વોશિંગ પાવડર, deterdžent, prašak za rublje, डिटर्जंट, धुण्याची पावडर, detergen, sabun basuh, ਸਰਫ਼,
  ਡਿਟਰਜੈਂਟ, prací prášok, saponát, детерџент, прашак за веш, sabuni ya unga, sabuni ya kufulia, சலவைத்தூள், டிடர்ஜென்ட்,
  డిటర్జెంట్, సర్ఫ్, sabong panlaba, سرف, ڈٹرجنٹ
- spray bottle, sprayer, spray | 喷雾瓶, 喷壶, スプレーボトル, 霧吹き, 분무기, vaporisateur, pulvérisateur, pulverizador, atomizador,
  borrifador, بخاخ, ขวดสเปรย์, bình xịt, sprühflasche, spruzzino, пульверизатор, распылитель, sprey şişesi, sprayfles,
  spryskiwacz, स्प्रे बोतल, botol semprot, sprayflaska, пулверизатор, спрей, polvoritzador, esprai, sprayflaske,
  forstøver, સ્પ્રે, સ્પ્રે બોટલ, raspršivač, sprej, स्प्रे, स्प्रे बाटली, botol semburan, penyembur, spruteflaske,
  ਸਪਰੇਅ, ਸਪਰੇਅ ਬੋਤਲ, rozprašovač, прскалица, спреј, chupa ya kunyunyizia, sprei, ஸ்ப்ரே பாட்டில், ஸ்ப்ரே, స్ప్రే
  బాటిల్, స్ప్రే, pang-spray, اسپرے, اسپرے بوتل
- phone, cell phone, mobile, smartphone, telephone, cellphone, mobile phone | 手机, 电话, 手機, 電話, スマホ, 携帯, 휴대폰, 핸드폰,
  전화기, téléphone, portable, teléfono, móvil, celular, telefone, telemóvel, هاتف, جوال, โทรศัพท์, มือถือ, điện
  thoại, handy, telefon, smartphone, telefono, cellulare, телефон, смартфон, cep telefonu, telefoon, mobieltje,
  komórka, फोन, मोबाइल, ponsel, telepon, mobil, τηλέφωνο, κινητό, טלפון, נייד, تلفن, گوشی, موبایل, puhelin, kännykkä,
  ফোন, মোবাইল, mòbil, telèfon, ફોન, મોબાઇલ, mobitel, मोबाईल, telefon bimbit, ਫ਼ੋਨ, ਫੋਨ, ਮੋਬਾਈਲ, telefón, мобилни,
  simu, rununu, போன், கைப்பேசி, மொபைல், ఫోన్, మొబైల్, selpon, telepono, فون, موبائل
- laptop, notebook, computer | 笔记本电脑, 筆電, ノートパソコン, 노트북, ordinateur portable, portátil, laptop, notebook, حاسوب
  محمول, لابتوب, แล็ปท็อป, โน้ตบุ๊ก, máy tính xách tay, portatile, ноутбук, dizüstü bilgisayar, लैपटॉप, bärbar
  dator, λάπτοπ, φορητός υπολογιστής, מחשב נייד, לפטופ, لپ‌تاپ, läppäri, kannettava tietokone, ল্যাপটপ, лаптоп,
  portàtil, ordinador portàtil, bærbar, લેપટોપ, prijenosno računalo, लॅपटॉप, komputer riba, bærbar pc, ਲੈਪਟਾਪ,
  laptopu, kompyuta mpakato, லேப்டாப், மடிக்கணினி, ల్యాప్‌టాప్, لیپ ٹاپ
- computer, pc, desktop | 电脑, 電腦, パソコン, コンピューター, 컴퓨터, ordinateur, ordenador, computadora, computador, حاسوب, كمبيوتر,
  คอมพิวเตอร์, máy tính, computer, rechner, компьютер, bilgisayar, komputer, कंप्यूटर, dator, компютър, ordinador,
  કમ્પ્યુટર, računalo, kompjuter, कॉम्प्युटर, संगणक, datamaskin, ਕੰਪਿਊਟਰ, počítač, рачунар, компјутер, kompyuta,
  tarakilishi, கணினி, கம்ப்யூட்டர், కంప్యూటర్, kompyuter, کمپیوٹر
- tablet, ipad | 平板电脑, 平板, タブレット, 태블릿, tablette, tableta, tablet, جهاز لوحي, تابلت, แท็บเล็ต, máy tính bảng, планшет,
  टैबलेट, surfplatta, таблет, tauleta, ટેબ્લેટ, આઈપેડ, टॅबलेट, आयपॅड, nettbrett, ਟੈਬਲੇਟ, ਆਈਪੈਡ, tableti, kishikwambi,
  டேப்லெட், ஐபேட், ట్యాబ్, టాబ్లెట్, ٹیبلیٹ, آئی پیڈ
- keyboard | 键盘, 鍵盤, キーボード, 키보드, clavier, teclado, لوحة مفاتيح, คีย์บอร์ด, แป้นพิมพ์, bàn phím, tastatur, tastiera,
  клавиатура, klavye, toetsenbord, klawiatura, कीबोर्ड, papan ketik, tangentbord, teclat, કીબોર્ડ, tipkovnica,
  tastatura, papan kekunci, ਕੀਬੋਰਡ, klávesnica, тастатура, kibodi, kicharazio, கீபோர்டு, விசைப்பலகை, కీబోర్డ్,
  کی بورڈ
- mouse, computer mouse | 鼠标, 滑鼠, マウス, 마우스, souris, ratón, mouse, rato, فأرة, ماوس, เมาส์, chuột, maus, мышь,
  мышка, fare, muis, mysz, myszka, माउस, tetikus, mus, мишка, ratolí, માઉસ, miš, माऊस, ਮਾਊਸ, myš, myška, миш,
  kipanya, mausi, மவுஸ், మౌస్, ماؤس
- monitor, screen, display | 显示器, 屏幕, モニター, 画面, 모니터, écran, moniteur, monitor, pantalla, tela, شاشة, จอภาพ, màn
  hình, bildschirm, schermo, монитор, экран, monitör, ekran, beeldscherm, मॉनिटर, layar, skärm, екран, skærm,
  મોનિટર, સ્ક્રીન, स्क्रीन, skrin, skjerm, ਮਾਨੀਟਰ, ਸਕਰੀਨ, obrazovka, skrini, monita, மானிட்டர், திரை, మానిటర్,
  స్క్రీన్, مانیٹر, اسکرین
- television, tv, telly | 电视, 電視, テレビ, 텔레비전, 티비, télévision, télé, televisor, televisión, televisão, تلفاز, تلفزيون,
  โทรทัศน์, ทีวี, tivi, fernseher, televisore, телевизор, televizyon, televisie, telewizor, टीवी, televisi, tv,
  tele, televisió, fjernsyn, ટીવી, televizor, televizija, टीव्ही, televisyen, ਟੀਵੀ, ਟੈਲੀਵਿਜ਼ਨ, televízor, telka,
  тв, televisheni, runinga, டிவி, தொலைக்காட்சி, టీవీ, telebisyon, ٹی وی, ٹیلی ویژن
- remote control, remote, clicker, controller | 遥控器, 遙控器, リモコン, 리모컨, télécommande, mando a distancia, control
  remoto, mando, controle remoto, comando, ريموت, جهاز تحكم, รีโมท, điều khiển từ xa, fernbedienung, telecomando,
  пульт, kumanda, afstandsbediening, pilot, रिमोट, remot, fjärrkontroll, dálkový ovladač, ovladač, τηλεχειριστήριο,
  τηλεκοντρόλ, שלט, שלט רחוק, کنترل, ریموت, kaukosäädin, távirányító, telecomandă, রিমোট, дистанционно, comandament,
  comandament a distància, fjernbetjening, રિમોટ, daljinski, daljinski upravljač, alat kawalan jauh, fjernkontroll,
  ਰਿਮੋਟ, ovládač, diaľkový ovládač, даљински, даљински управљач, rimoti, ரிமோட், రిమోట్, ریموٹ
- headphones, headset, earphones | 耳机, 耳機, ヘッドホン, イヤホン, 헤드폰, 이어폰, casque, écouteurs, auriculares, audífonos, fone
  de ouvido, سماعات, หูฟัง, tai nghe, kopfhörer, cuffie, наушники, kulaklık, koptelefoon, słuchawki, हेडफ़ोन,
  headphone, hörlurar, слушалки, auriculars, cascos, høretelefoner, hovedtelefoner, હેડફોન, ઇયરફોન, slušalice,
  हेडफोन, इअरफोन, fon kepala, fon telinga, hodetelefoner, ਹੈੱਡਫੋਨ, ਈਅਰਫੋਨ, slúchadlá, слушалице, hedifoni, vipokea
  sauti, ஹெட்போன், இயர்போன், హెడ్‌ఫోన్స్, ఇయర్‌ఫోన్స్, ہیڈ فون, ائیر فون
- camera | 相机, 摄像头, カメラ, 카메라, appareil photo, caméra, cámara, câmera, كاميرا, กล้อง, máy ảnh, kamera, fotocamera,
  фотоаппарат, камера, fotoğraf makinesi, camera, aparat, कैमरा, фотоапарат, càmera, કેમેરા, fotoaparat, कॅमेरा,
  ਕੈਮਰਾ, fotoaparát, கேமரா, కెమెరా, کیمرہ, کیمرا
- charger, power adapter | 充电器, 充電器, 충전기, chargeur, cargador, carregador, شاحن, ที่ชาร์จ, cục sạc, ladegerät,
  caricabatterie, зарядка, зарядное устройство, şarj aleti, oplader, ładowarka, चार्जर, pengisi daya, laddare,
  зарядно, lader, ચાર્જર, punjač, pengecas, ਚਾਰਜਰ, nabíjačka, пуњач, chaja, சார்ஜர், ఛార్జర్, చార్జర్, چارجر
- cable, cord, wire, lead | 电缆, 电线, 数据线, ケーブル, コード, 케이블, 전선, câble, fil, cable, cabo, fio, كابل, سلك, สายไฟ, สายเคเบิล,
  dây cáp, dây điện, kabel, cavo, кабель, провод, шнур, kablo, snoer, przewód, केबल, तार, sladd, дріт, šňůra,
  καλώδιο, כבל, کابل, سیم, kaapeli, johto, kábel, vezeték, cablu, তার, কেবল, кабел, жица, ledning, કેબલ, વાયર,
  žica, वायर, wayar, ਤਾਰ, ਕੇਬਲ, drôt, кабл, waya, kebo, கேபிள், வயர், కేబుల్, వైరు, kable, kurdon, تار, کیبل
- battery, cell | 电池, 電池, バッテリー, 건전지, 배터리, pile, batterie, pila, batería, pilha, bateria, بطارية, แบตเตอรี่, ถ่านไฟฉาย,
  pin, akku, batteria, батарейка, аккумулятор, pil, batterij, बैटरी, baterai, batteri, батерия, બેટરી, સેલ, baterija,
  बॅटरी, सेल, bateri, ਬੈਟਰੀ, ਸੈੱਲ, batéria, baterka, батерија, betri, பேட்டரி, బ్యాటరీ, baterya, بیٹری, سیل
- usb stick, flash drive, thumb drive, memory stick | u盘, 隨身碟, usbメモリ, usb 메모리, clé usb, memoria usb, pendrive,
  فلاشة, แฟลชไดรฟ์, ổ usb, usb-stick, chiavetta usb, флешка, usb bellek, पेन ड्राइव, flashdisk, usb-minne, флашка,
  llapis de memòria, usb-stik, usb-nøgle, પેન ડ્રાઇવ, યુએસબી, usb, पेन ड्राइव्ह, यूएसबी, pemacu usb, minnepinne,
  minnepenn, ਪੈੱਨ ਡਰਾਈਵ, ਯੂਐਸਬੀ, usb kľúč, флеш меморија, flashi, flash diski, பென் டிரைவ், పెన్ డ్రైవ్, یو ایس
  بی, فلیش ڈرائیو
- test tube, tube | 试管, 試管, 試験管, 시험관, tube à essai, éprouvette, tubo de ensayo, tubo de ensaio, أنبوب اختبار,
  หลอดทดลอง, ống nghiệm, reagenzglas, provetta, пробирка, deney tüpü, reageerbuis, probówka, परखनली, tabung reaksi,
  provrör, епруветка, tub d'assaig, reagensglas, ટેસ્ટ ટ્યુબ, કસનળી, epruveta, टेस्ट ट्यूब, परीक्षानळी, tabung
  uji, reagensrør, reagensglass, ਟੈਸਟ ਟਿਊਬ, ਪਰਖ ਨਲੀ, skúmavka, епрувета, neli ya majaribio, testityubu, சோதனைக்
  குழாய், டெஸ்ட் டியூப், పరీక్ష నాళిక, టెస్ట్ ట్యూబ్, ٹیسٹ ٹیوب
- beaker | 烧杯, 燒杯, ビーカー, 비커, bécher, vaso de precipitados, béquer, كأس مختبر, บีกเกอร์, cốc thí nghiệm, becherglas,
  becher, мензурка, химический стакан, beher, bekerglas, zlewka, बीकर, gelas kimia, bägare, бехерова чаша, vas
  de precipitats, bægerglas, બીકર, laboratorijska čaša, चंचुपात्र, bikar, begerglass, ਬੀਕਰ, kadička, лабораторијска
  чаша, bika, பீக்கர், முகவை, బీకర్, بیکر
- flask, conical flask, erlenmeyer flask | 烧瓶, 锥形瓶, フラスコ, 플라스크, erlenmeyer, fiole, matraz, balão de laboratório,
  دورق, ขวดรูปชมพู่, bình tam giác, erlenmeyerkolben, kolben, beuta, колба, erlen, kolf, kolba, फ्लास्क, labu
  erlenmeyer, kolv, matràs, kolbe, ફ્લાસ્ક, erlenmeyerova tikvica, laboratorijska tikvica, चंबू, kelalang, kelalang
  kon, erlenmeyerkolbe, ਫਲਾਸਕ, banka, erlenmeyerova banka, ерленмајер, flaski, குடுவை, கூம்புக் குடுவை, ఫ్లాస్క్,
  కుప్పె, prasko, فلاسک
- vial, phial | 小瓶, 西林瓶, バイアル, 바이알, fiole, flacon, vial, frasquinho, قارورة صغيرة, ขวดไวอัล, lọ nhỏ, fläschchen,
  phiole, fiala, флакон, пузырёк, flakon, flesje, fiolka, शीशी, botol kecil, ampull, шишенце, hætteglas, ampul,
  શીશી, bočica, ampula, कुपी, hetteglass, ampulle, ਸ਼ੀਸ਼ੀ, fľaštička, ampulka, бочица, ампула, kichupa, குப்பி,
  వయల్, చిన్న సీసా, maliit na botelya, شیشی
- pipette, pipet, dropper | 移液管, 滴管, ピペット, スポイト, 피펫, 스포이트, pipette, pipeta, gotero, conta-gotas, ماصة, قطارة,
  ปิเปต, หลอดหยด, ống nhỏ giọt, pipetta, пипетка, pipet, damlalık, पिपेट, ड्रॉपर, pipett, пипета, капкомер, comptagotes,
  ડ્રોપર, પિપેટ, kapaljka, penitis, ਡਰਾਪਰ, ਪਿਪੈਟ, kvapkadlo, капаљка, pipeti, kitoneshi, பிப்பெட், டிராப்பர்,
  పిపెట్, డ్రాపర్, pampatak, ڈراپر, پپیٹ
- petri dish, culture dish, dish | 培养皿, 培養皿, シャーレ, ペトリ皿, 페트리 접시, boîte de petri, placa de petri, طبق بتري, จานเพาะเชื้อ,
  đĩa petri, petrischale, piastra di petri, чашка петри, petri kabı, petrischaal, szalka petriego, पेट्री डिश,
  cawan petri, petriskål, петриева паничка, блюдо на петри, પેટ્રી ડિશ, petrijeva zdjelica, piring petri, ਪੈਟਰੀ
  ਡਿਸ਼, petriho miska, петријева шоља, kisahani cha petri, பெட்ரி டிஷ், పెట్రీ డిష్, پیٹری ڈش
- funnel | 漏斗, じょうご, 깔때기, entonnoir, embudo, funil, قمع, กรวย, phễu, trichter, imbuto, воронка, huni, trechter,
  lejek, कीप, corong, tratt, фуния, embut, tragt, ગળણી, નાળચું, lijevak, नरसाळे, फनेल, trakt, ਕੀਪ, lievik, левак,
  faneli, mpare, புனல், గరాటు, imbudo, قیف
- tweezers, forceps | 镊子, 鑷子, ピンセット, 핀셋, pince à épiler, pincette, pinzas, pinça, ملقط, แหนบ, nhíp, pinzette,
  pinzetta, пинцет, cımbız, pincet, pęseta, चिमटी, pinset, pincett, пинсета, пинсети, pinces, ચીપિયો, ટ્વીઝર,
  pinceta, ट्वीझर, forsep, penyepit kecil, pinsett, ਚਿਮਟੀ, ਮੋਚਨਾ, pinzeta, пинцета, kibano, kikoleo, சாமணம், சிமிட்டா,
  శ్రావణం, ట్వీజర్స్, tiyani, tsani, چمٹی, موچنا
- syringe | 注射器, 针筒, シリンジ, 주사기, seringue, jeringa, seringa, حقنة, محقنة, กระบอกฉีดยา, ống tiêm, spritze, siringa,
  шприц, şırınga, spuit, strzykawka, सिरिंज, alat suntik, spruta, спринцовка, xeringa, sprøjte, સિરીંજ, šprica,
  štrcaljka, picagari, sprøyte, ਸਰਿੰਜ, striekačka, injekčná striekačka, sirinji, bomba la sindano, சிரிஞ்ச், ஊசி,
  సిరంజి, hiringgilya, سرنج
- pill, tablet | 药片, 药丸, 錠剤, 알약, pilule, comprimé, pastilla, píldora, comprimido, pílula, حبة دواء, ยาเม็ด, viên
  thuốc, tablette, pille, pillola, compressa, таблетка, hap, pil, tabletka, गोली, piller, хапче, píndola, ગોળી,
  ટીકડી, tableta, pilula, गोळी, tablett, ਗੋਲੀ, pilulka, таблета, пилула, kidonge, tembe, மாத்திரை, మాత్ర, టాబ్లెట్,
  pildoras, گولی
- medicine, medication, drug | 药, 药品, 薬, 약, médicament, medicina, medicamento, remédio, دواء, ยา, thuốc, medikament,
  medizin, farmaco, лекарство, ilaç, medicijn, lek, lekarstwo, दवा, obat, medicin, medicament, દવા, lijek, औषध,
  ubat, medisin, ਦਵਾਈ, ਦਵਾ, liek, лек, dawa, மருந்து, మందు, మందులు, gamot, medisina, دوا, دوائی
- bandage, dressing | 绷带, 繃帶, 包帯, 붕대, bandage, venda, vendaje, atadura, ضمادة, ผ้าพันแผล, băng gạc, verband, benda,
  бинт, повязка, sargı bezi, bandaż, पट्टी, perban, förband, превръзка, bena, embenat, forbinding, પાટો, zavoj,
  बँडेज, मलमपट्टी, pembalut luka, kain pembalut, bandasje, ਪੱਟੀ, obväz, завој, bendeji, bandeji, கட்டுத்துணி,
  பேண்டேஜ், కట్టు, బ్యాండేజ్, bendahe, پٹی
- adhesive bandage, plaster, band-aid | 创可贴, ok繃, 絆創膏, 반창고, pansement, tirita, curita, curativo, لاصق جروح, พลาสเตอร์,
  băng cá nhân, pflaster, cerotto, пластырь, yara bandı, pleister, plaster, बैंड-एड, plester, plåster, лепенка,
  пластир, tireta, બેન્ડ-એઇડ, flaster, बँड-एड, ਬੈਂਡ-ਏਡ, náplasť, leukoplast, фластер, ханзапласт, plasta, பிளாஸ்திரி,
  பேண்ட் எய்டு, బ్యాండ్ ఎయిడ్, ప్లాస్టర్, سنی پلاسٹ, بینڈ ایڈ
- mask, face mask | 口罩, マスク, 마스크, masque, mascarilla, cubrebocas, máscara, كمامة, หน้ากากอนามัย, khẩu trang, maske,
  mascherina, маска, mondkapje, maseczka, मास्क, masker, munskydd, mascareta, mundbind, માસ્ક, maska, pelitup
  muka, munnbind, ਮਾਸਕ, rúško, barakoa, முகக்கவசம், மாஸ்க், మాస్క్, ماسک
- thermometer | 温度计, 体温计, 温度計, 体温計, 온도계, 체온계, thermomètre, termómetro, termômetro, ميزان حرارة, เทอร์โมมิเตอร์,
  nhiệt kế, thermometer, termometro, термометр, градусник, termometre, termometr, थर्मामीटर, termometer, термометър,
  termòmetre, થર્મોમીટર, toplomjer, termometar, तापमापक, ਥਰਮਾਮੀਟਰ, teplomer, топломер, термометар, kipimajoto,
  kipima joto, தெர்மாமீட்டர், வெப்பமானி, థర్మామీటర్, تھرمامیٹر
- counter, countertop, worktop, kitchen counter | 台面, 柜台, 料理台, カウンター, 調理台, 조리대, 카운터, plan de travail, comptoir,
  encimera, mostrador, mesada, bancada, balcão, سطح المطبخ, كاونتر, เคาน์เตอร์, quầy, mặt bếp, arbeitsplatte,
  theke, bancone, piano di lavoro, столешница, прилавок, tezgah, aanrecht, toonbank, blat, lada, काउंटर, meja
  dapur, konter, köksbänk, bänkskiva, стільниця, kuchyňská linka, pult, πάγκος, דלפק, שיש, پیشخوان, کانتر, työtaso,
  tiski, konyhapult, tejghea, কাউন্টার, плот, кухненски плот, taulell, marbre, køkkenbord, bordplade, કાઉન્ટર,
  પ્લેટફોર્મ, radna ploča, ओटा, kaunter, kaunter dapur, kjøkkenbenk, benkeplate, ਕਾਊਂਟਰ, ਸਲੈਬ, kuchynská linka,
  радна плоча, пулт, kaunta, சமையல் மேடை, கவுண்டர், కౌంటర్, వంట గట్టు, کاؤنٹر, سلیب, الرخامة, الكاونتر, কাউন্টারে,
  স্ল্যাব, linka, linku, lince, pracovní desku, arbeitsfläche, tresen, πάγκο, πάγκου, mesón, اپن, صفحه کابینت,
  taso, tasolle, tiskipöytä, השיש, משטח העבודה, स्लैब, किचन प्लेटफॉर्म, pultra, munkalap, kounter, piano della
  cucina, top della cucina, 作業台, ワークトップ, 작업대, 주방 상판, aanrechtblad, werkblad, keukenblad, blacie, blatu, ladę,
  blatul, blatului, столешницу, столешнице, кухонную стойку, bänk, bänken, köksbänken, bänkskivan, เค้าเตอร์,
  เคาน์เตอร์ครัว, tezgaha, tezgahın, tezgâha, стільницю, стільниці, кухонну стійку, quầy bếp, bàn bếp, mặt bàn
  bếp, 檯面, 流理台
- workbench, bench, worktable | 工作台, 作業台, 작업대, établi, banco de trabajo, bancada, طاولة عمل, โต๊ะช่าง, bàn thao
  tác, werkbank, banco da lavoro, верстак, çalışma tezgahı, stół warsztatowy, वर्कबेंच, meja kerja, arbetsbänk,
  робочий стіл, ponk, pracovní stůl, πάγκος εργασίας, שולחן עבודה, میز کارگاه, työpenkki, höyläpenkki, munkapad,
  banc de lucru, কাজের টেবিল, работна маса, тезгях, banc de treball, taula de treball, arbejdsbord, arbejdsbænk,
  વર્કબેન્ચ, radni stol, radna klupa, कामाचे टेबल, arbeidsbenk, arbeidsbord, ਵਰਕਬੈਂਚ, ਕੰਮ ਵਾਲਾ ਮੇਜ਼, pracovný
  stôl, радни сто, тезга, meza ya kazi, benchi la kazi, வேலை மேசை, பணிமேசை, పని బల్ల, వర్క్ బెంచ్, mesang gawaan,
  ورک بینچ, کام کی میز
- floor, ground | 地板, 地面, フロア, 床面, 바닥, sol, plancher, suelo, piso, chão, أرضية, أرض, พื้น, sàn, boden, fußboden,
  pavimento, пол, zemin, yer, vloer, grond, podłoga, फर्श, ज़मीन, lantai, golv, підлога, podlaha, πάτωμα, δάπεδο,
  רצפה, زمین, کف, lattia, padló, podea, pardoseală, মেঝে, под, земя, terra, gulv, જમીન, ફર્શ, ભોંય, pod, tlo,
  जमीन, फरशी, ਫ਼ਰਸ਼, ਫਰਸ਼, ਜ਼ਮੀਨ, zem, патос, sakafu, தரை, నేల, ఫ్లోర్, sahig, lapag, فرش
- wall | 墙, 墙壁, 牆, 壁, 벽, mur, pared, parede, جدار, حائط, ผนัง, กําแพง, tường, wand, parete, muro, стена, duvar,
  muur, ściana, दीवार, dinding, tembok, vägg, стіна, stěna, zeď, τοίχος, קיר, دیوار, seinä, fal, perete, zid,
  দেয়াল, দেওয়াল, paret, væg, દીવાલ, ભીંત, भिंत, vegg, ਕੰਧ, ਦੀਵਾਰ, stena, зид, ukuta, சுவர், గోడ, pader, dingding
- mat, pad | 垫子, 墊子, マット, 매트, 깔개, tapis, alfombrilla, tapete, esteira, حصيرة, เสื่อ, แผ่นรอง, thảm, tấm lót, matte,
  unterlage, tappetino, коврик, paspas, mat, mata, चटाई, मैट, alas, tikar, keset, matta, килимок, podložka, rohožka,
  χαλάκι, πατάκι, שטיחון, מחצלת, پادری, زیرانداز, alusta, kynnysmatto, alátét, lábtörlő, covoraș, preș, মাদুর,
  ম্যাট, পাপোশ, подложка, постелка, estora, estoreta, måtte, underlag, સાદડી, ચટાઈ, મેટ, podloga, prostirka, चटई,
  मॅट, ਚਟਾਈ, ਮੈਟ, подлога, простирка, mkeka, பாய், மேட், చాప, మ్యాట్, banig, sapin, چٹائی, میٹ, مفرش, دعاسة, প্যাড,
  podložku, podložce, prostírání, platzset, σουπλά, esterilla, mantel individual, زیربشقابی, پد, matto, matolle,
  alustalle, set de table, napperon, השטיחון, פלייסמט, משטח, पैड, alátétre, szőnyeg, tatakan, matras, tovaglietta,
  stuoia, 敷物, パッド, ランチョンマット, 패드, matje, placemat, onderlegger, matę, macie, podkładka, podkładkę, tapetinho, jogo
  americano, covorașul, подложку, mattan, underlägg, underlägget, ที่รอง, altlık, altlığa, amerikan servis, килимку,
  підкладку, miếng lót, 餐垫, 餐墊
- placemat, place mat, table mat | 餐垫, ランチョンマット, 식탁 매트, set de table, mantel individual, jogo americano, مفرش
  طبق, แผ่นรองจาน, tấm lót đĩa, tischset, platzdeckchen, tovaglietta, подтарельник, сервировочный коврик, amerikan
  servis, placemat, podkładka, टेबल मैट, alas piring, bordstablett, сервірувальний килимок, підтарільник, prostírání,
  σουπλά, פלייסמט, زیربشقابی, pöytätabletti, tányéralátét, suport de farfurie, napron, টেবিল ম্যাট, подложка за
  хранене, estovalles individuals, individual, dækkeserviet, ટેબલ મેટ, podmetač za tanjur, podložak, टेबल मॅट,
  alas pinggan, spisebrikke, bordbrikke, ਟੇਬਲ ਮੈਟ, prestieranie, подметач за тањир, mkeka wa mezani, டேபிள் மேட்,
  టేబుల్ మ్యాట్, sapin ng plato, ٹیبل میٹ, پلیس میٹ
- board, plank | 板, 木板, 板子, ボード, 판자, 보드, planche, tabla, tablero, tábua, لوح, กระดาน, tấm ván, brett, asse, доска,
  tahta, plank, deska, तख्ता, बोर्ड, papan, bräda, дошка, prkno, σανίδα, ταμπλό, לוח, קרש, تخته, lauta, deszka,
  tábla, scândură, placă, বোর্ড, তক্তা, дъска, tauler, tauló, bræt, planke, પાટિયું, બોર્ડ, daska, ploča, फळी,
  fjøl, ਫੱਟਾ, ਬੋਰਡ, doska, даска, плоча, ubao, பலகை, போர்டு, పలక, బోర్డు, تختہ, بورڈ
- conveyor belt, conveyor, belt | 传送带, 输送带, コンベア, ベルトコンベア, 컨베이어, convoyeur, tapis roulant, cinta transportadora,
  esteira, حزام ناقل, สายพาน, băng chuyền, băng tải, förderband, fließband, nastro trasportatore, конвейер, konveyör,
  lopende band, transportband, taśmociąg, कन्वेयर बेल्ट, konveyor, ban berjalan, конвеєр, конвеєрна стрічка, dopravník,
  dopravní pás, ιμάντας μεταφοράς, ταινιόδρομος, מסוע, نوار نقاله, تسمه نقاله, liukuhihna, kuljetin, futószalag,
  szállítószalag, bandă transportoare, bandă rulantă, কনভেয়র বেল্ট, транспортна лента, transportbånd, bånd, કન્વેયર
  બેલ્ટ, pokretna traka, traka, कन्व्हेयर बेल्ट, सरकता पट्टा, tali sawat, samlebånd, ਕਨਵੇਅਰ ਬੈਲਟ, dopravný pás,
  покретна трака, трака, mkanda wa kusafirishia, konveya, கன்வேயர் பெல்ட், கன்வேயர், కన్వేయర్ బెల్ట్, కన్వేయర్,
  کنویئر بیلٹ, کنویئر
- pallet, skid | 栈板, 托盘, パレット, 팔레트, palette, palé, palet, palete, منصة نقالة, พาเลท, pallet, bancale, поддон,
  паллета, paleta, पैलेट, lastpall, піддон, палета, παλέτα, משטח הרמה, پالت, kuormalava, lava, raklap, প্যালেট,
  палет, пале, palle, પેલેટ, पॅलेट, pall, ਪੈਲੇਟ, paleti, பேலட், ప్యాలెట్, پیلیٹ
- kitchen | 厨房, 廚房, 台所, キッチン, 부엌, 주방, cuisine, cocina, cozinha, مطبخ, ห้องครัว, nhà bếp, küche, cucina, кухня,
  mutfak, keuken, kuchnia, रसोई, किचन, dapur, kök, kuchyně, kuchyň, κουζίνα, מטבח, آشپزخانه, keittiö, konyha,
  bucătărie, রান্নাঘর, cuina, køkken, રસોડું, કિચન, kuhinja, स्वयंपाकघर, kjøkken, ਰਸੋਈ, ਕਿਚਨ, kuchyňa, кухиња,
  jikoni, சமையலறை, கிச்சன், వంటగది, కిచెన్, kusina, باورچی خانہ, کچن
- bathroom, washroom, restroom | 浴室, 卫生间, 風呂場, 욕실, 화장실, salle de bain, baño, banheiro, حمام, ห้องน้ํา, phòng tắm,
  badezimmer, bad, bagno, ванная, banyo, badkamer, łazienka, बाथरूम, kamar mandi, badrum, баня, bany, lavabo,
  badeværelse, બાથરૂમ, kupaonica, न्हाणीघर, bilik air, bilik mandi, baderom, ਗੁਸਲਖਾਨਾ, ਬਾਥਰੂਮ, kúpeľňa, купатило,
  bafu, bafuni, குளியலறை, பாத்ரூம், బాత్రూమ్, స్నానాల గది, cr, غسل خانہ, باتھ روم
- bedroom | 卧室, 臥室, 寝室, 침실, chambre, dormitorio, quarto, غرفة نوم, ห้องนอน, phòng ngủ, schlafzimmer, camera da
  letto, спальня, yatak odası, slaapkamer, sypialnia, बेडरूम, kamar tidur, sovrum, спалня, dormitori, habitació,
  soveværelse, બેડરૂમ, spavaća soba, bilik tidur, soverom, ਬੈੱਡਰੂਮ, ਸੌਣ ਵਾਲਾ ਕਮਰਾ, spálňa, спаваћа соба, chumba
  cha kulala, படுக்கையறை, பெட்ரூம், పడకగది, బెడ్రూమ్, kuwarto, kwarto, silid-tulugan, بیڈ روم, سونے کا کمرہ
- living room, lounge, sitting room | 客厅, 客廳, リビング, 居間, 거실, salon, séjour, salón, sala de estar, غرفة المعيشة,
  ห้องนั่งเล่น, phòng khách, wohnzimmer, soggiorno, salotto, гостиная, oturma odası, woonkamer, pokój dzienny,
  बैठक, ruang tamu, vardagsrum, хол, всекидневна, sala d'estar, saló, stue, બેઠકખંડ, લિવિંગ રૂમ, dnevni boravak,
  dnevna soba, हॉल, दिवाणखाना, ਬੈਠਕ, ਲਿਵਿੰਗ ਰੂਮ, obývačka, дневна соба, sebule, வரவேற்பறை, ஹால், హాలు, లివింగ్
  రూమ్, sala, salas, بیٹھک, لاؤنج
- person, human | 人, 人間, 사람, personne, persona, pessoa, شخص, إنسان, คน, người, person, mensch, человек, kişi,
  insan, persoon, osoba, człowiek, व्यक्ति, इंसान, orang, människa, човек, menneske, માણસ, વ્યક્તિ, čovjek, माणूस,
  व्यक्ती, manusia, ਬੰਦਾ, ਵਿਅਕਤੀ, človek, особа, mtu, நபர், ஆள், మనిషి, వ్యక్తి, tao, آدمی, انسان
- hand | 手, 손, main, mano, mão, يد, มือ, tay, bàn tay, hand, рука, el, ręka, dłoń, हाथ, tangan, ръка, mà, hånd,
  હાથ, ruka, हात, ਹੱਥ, шака, mkono, கை, చెయ్యి, చేయి, kamay, ہاتھ
- child, kid | 孩子, 小孩, 子供, 子ども, 아이, 어린이, enfant, niño, niña, criança, طفل, เด็ก, trẻ em, đứa trẻ, kind, bambino,
  ребёнок, çocuk, dziecko, बच्चा, anak, barn, дете, nen, nena, બાળક, છોકરું, dijete, मूल, बाळ, budak, kanak-kanak,
  unge, ਬੱਚਾ, ਬੱਚੀ, dieťa, mtoto, குழந்தை, பிள்ளை, పిల్లవాడు, పాప, bata, بچہ, بچی
- dog, puppy | 狗, 小狗, 犬, 개, 강아지, chien, perro, cachorro, cão, كلب, หมา, สุนัข, chó, hund, cane, собака, köpek,
  hond, pies, कुत्ता, anjing, куче, кученце, gos, cadell, hvalp, કૂતરો, કૂતરું, pas, psić, कुत्रा, valp, ਕੁੱਤਾ,
  ਕਤੂਰਾ, pes, psík, пас, mbwa, நாய், நாய்க்குட்டி, కుక్క, కుక్కపిల్ల, aso, tuta, کتا
- cat, kitten, kitty | 猫, 貓, ねこ, ネコ, 고양이, chat, gato, قطة, قط, แมว, mèo, katze, gatto, кошка, кот, kedi, kat,
  poes, kot, बिल्ली, kucing, katt, котка, коте, gat, gatet, killing, બિલાડી, mačka, mačić, मांजर, kattunge, ਬਿੱਲੀ,
  mačiatko, мачка, маче, paka, பூனை, పిల్లి, pusa, kuting, بلی
- kiwi, kiwifruit | 猕猴桃, キウイ, 키위, kiwi, كيوي, กีวี, quả kiwi, киви, kivi, कीवी, કીવી, किवी, ਕੀਵੀ, கிவி, కివీ,
  کیوی
- plum | 李子, すもも, 자두, prune, ciruela, ameixa, برقوق, ลูกพลัม, mận, pflaume, prugna, слива, erik, pruim, śliwka,
  आलूबुखारा, prem, plommon, pruna, blomme, આલુબુખારા, પ્લમ, šljiva, आलुबुखार, प्लम, plomme, ਆਲੂਬੁਖਾਰਾ, ਅਲੂਚਾ,
  slivka, шљива, plamu, பிளம்ஸ், பிளம், ఆల్బుఖారా, ప్లమ్, sirwelas, آلو بخارا, آلوچہ
- apricot | 杏, あんず, 살구, abricot, albaricoque, damasco, مشمش, แอปริคอต, quả mơ, aprikose, albicocca, абрикос, kayısı,
  abrikoos, morela, खुबानी, aprikot, aprikos, кайсия, albercoc, abrikos, જરદાળુ, marelica, जर्दाळू, ਖੁਰਮਾਨੀ, marhuľa,
  кајсија, aprikoti, ஆப்ரிகாட், சர்க்கரை பாதாமி, ఆప్రికాట్, ఖుబానీ, خوبانی
- melon, cantaloupe, honeydew | 甜瓜, 哈密瓜, メロン, 멜론, melon, melón, melão, شمام, เมลอน, dưa lưới, melone, дыня, kavun,
  meloen, खरबूजा, пъпеш, meló, શક્કરટેટી, ટેટી, dinja, खरबूज, tembikai susu, ਖਰਬੂਜਾ, ਖ਼ਰਬੂਜ਼ਾ, žltý melón, диња,
  tikiti, முலாம்பழம், கிர்ணிப்பழம், కర్బూజ, ఖర్బూజ, milon, خربوزہ
- blueberry | 蓝莓, ブルーベリー, 블루베리, myrtille, arándano, mirtilo, توت أزرق, บลูเบอร์รี่, việt quất, blaubeere, mirtillo,
  черника, yaban mersini, bosbes, borówka, ब्लूबेरी, bluberi, blåbär, боровинка, nabiu, blåbær, બ્લુબેરી, borovnica,
  beri biru, blueberi, ਬਲੂਬੇਰੀ, čučoriedka, боровница, புளூபெர்ரி, బ్లూబెర్రీ, بلو بیری
- raspberry | 树莓, ラズベリー, 라즈베리, framboise, frambuesa, framboesa, توت العليق, ราสเบอร์รี่, mâm xôi, himbeere, lampone,
  малина, ahududu, framboos, malina, रास्पबेरी, rasberi, hallon, gerd, hindbær, રાસબેરી, रासबेरी, raspberi, bringebær,
  ਰਸਬੇਰੀ, rasiberi, ராஸ்பெர்ரி, రాస్ప్‌బెర్రీ, رس بیری
- avocado | 牛油果, アボカド, 아보카도, avocat, aguacate, abacate, أفوكادو, อะโวคาโด, quả bơ, avocado, авокадо, avokado,
  awokado, एवोकाडो, alpukat, alvocat, એવોકાડો, ॲव्होकॅडो, अवोकाडो, ਐਵੋਕਾਡੋ, avokádo, parachichi, அவகேடோ, வெண்ணெய்ப்பழம்,
  అవకాడో, abokado, ایووکاڈو
- coconut | 椰子, ココナッツ, 코코넛, noix de coco, coco, جوز الهند, มะพร้าว, dừa, kokosnuss, cocco, кокос, hindistan cevizi,
  kokosnoot, kokos, नारियल, kelapa, kokosnöt, кокосов орех, kokosnød, નાળિયેર, नारळ, kokosnøtt, ਨਾਰੀਅਲ, nazi,
  dafu, தேங்காய், కొబ్బరికాయ, టెంకాయ, niyog, buko, ناریل
- pomegranate | 石榴, ザクロ, 석류, grenade, granada, romã, رمان, ทับทิม, lựu, granatapfel, melagrana, гранат, nar, granaatappel,
  granat, अनार, delima, granatäpple, нар, magrana, granatæble, દાડમ, šipak, डाळिंब, granateple, ਅਨਾਰ, granátové
  jablko, komamanga, மாதுளை, மாதுளம்பழம், దానిమ్మ, దానిమ్మపండు, انار
- tangerine, mandarin, clementine | 橘子, みかん, 귤, mandarine, mandarina, tangerina, يوسفي, ส้มเขียวหวาน, quýt, mandarino,
  мандарин, mandalina, mandarijn, mandarynka, कीनू, jeruk keprok, mandarin, мандарина, clementina, klementin,
  મેન્ડરિન, klementina, नारिंग, मँडरिन, limau mandarin, ਕਿੰਨੂ, mandarínka, chenza, கமலா ஆரஞ்சு, கமலாப்பழம், కమలాపండు,
  కమలా, dalanghita, ponkan, کینو, نارنگی
- grapefruit | 西柚, グレープフルーツ, 자몽, pamplemousse, pomelo, toranja, جريب فروت, เกรปฟรุต, bưởi chùm, grapefruit, pompelmo,
  грейпфрут, greyfurt, grejpfrut, चकोतरा, limau gedang, grapefrukt, aranja, grapefrugt, ગ્રેપફ્રૂટ, પપનસ, grejp,
  ग्रेपफ्रूट, पपनस, ਚਕੋਤਰਾ, grep, грејпфрут, грејп, balungi, கிரேப்ஃப்ரூட், பம்பளிமாஸ், గ్రేప్‌ఫ్రూట్, పంపర పనస,
  suha, چکوترا, گریپ فروٹ
- papaya, pawpaw | 木瓜, パパイヤ, 파파야, papaye, papaya, mamão, بابايا, มะละกอ, đu đủ, papaia, папайя, papaja, पपीता,
  pepaya, папая, પપૈયું, पपई, betik, ਪਪੀਤਾ, papája, папаја, papai, பப்பாளி, బొప్పాయి, پپیتا
- cabbage | 卷心菜, キャベツ, 양배추, chou, repollo, repolho, ملفوف, กะหล่ําปลี, bắp cải, kohl, cavolo, капуста, lahana,
  kool, kapusta, पत्ता गोभी, kubis, kål, зеле, зелка, col, hvidkål, કોબી, કોબીજ, kupus, zelje, कोबी, kobis, hodekål,
  ਬੰਦ ਗੋਭੀ, ਪੱਤਾ ਗੋਭੀ, купус, kabichi, kabeji, முட்டைக்கோஸ், கோஸ், క్యాబేజీ, repolyo, بند گوبھی
- cauliflower | 菜花, カリフラワー, 콜리플라워, chou-fleur, coliflor, couve-flor, قرنبيط, กะหล่ําดอก, súp lơ, blumenkohl, cavolfiore,
  цветная капуста, karnabahar, bloemkool, kalafior, फूलगोभी, kembang kol, blomkål, карфиол, ફુલાવર, ફ્લાવર, cvjetača,
  karfiol, फ्लॉवर, फुलकोबी, kubis bunga, bunga kobis, ਫੁੱਲ ਗੋਭੀ, ਗੋਭੀ, koliflawa, காலிஃபிளவர், காலிபிளவர், కాలీఫ్లవర్,
  గోబీ, koliplor, پھول گوبھی, گوبھی
- pumpkin, squash | 南瓜, かぼちゃ, 호박, citrouille, calabaza, abóbora, يقطين, ฟักทอง, bí đỏ, kürbis, zucca, тыква, bal
  kabağı, pompoen, dynia, कद्दू, labu, pumpa, тиква, carbassa, græskar, કોળું, bundeva, tikva, भोपळा, gresskar,
  ਕੱਦੂ, ਪੇਠਾ, tekvica, бундева, boga, malenge, பூசணிக்காய், பரங்கிக்காய், గుమ్మడికాయ, kalabasa, کدو, پیٹھا
- spinach | 菠菜, ほうれん草, 시금치, épinard, espinaca, espinafre, سبانخ, ผักโขม, cải bó xôi, spinat, spinaci, шпинат,
  ıspanak, spinazie, szpinak, पालक, bayam, spenat, спанак, espinac, પાલક, špinat, ਪਾਲਕ, špenát, спанаћ, spinachi,
  mchicha, கீரை, பசலைக்கீரை, పాలకూర, espinaka, پالک
- celery | 芹菜, セロリ, 셀러리, céleri, apio, aipo, كرفس, ขึ้นฉ่าย, cần tây, sellerie, sedano, сельдерей, kereviz, selderij,
  seler, सेलेरी, seledri, selleri, целина, api, સેલરી, celer, सेलरी, saderi, ਸੈਲਰੀ, zeler, целер, seleri, செலரி,
  సెలెరీ, kintsay, سیلری
- radish, daikon | 萝卜, 大根, ラディッシュ, 무, radis, rábano, rabanete, فجل, หัวไชเท้า, củ cải, radieschen, ravanello,
  редис, turp, radijs, rzodkiewka, मूली, lobak, rädisa, репичка, ряпа, rave, radise, મૂળો, rotkvica, मुळा, lobak
  putih, reddik, ਮੂਲੀ, reďkovka, ротквица, figili, முள்ளங்கி, ముల్లంగి, labanos, مولی
- pea, green pea | 豌豆, エンドウ豆, 완두콩, petit pois, guisante, ervilha, بازلاء, ถั่วลันเตา, đậu hà lan, erbse, pisello,
  горох, bezelye, erwt, groszek, मटर, kacang polong, ärta, грах, pèsol, ært, વટાણા, grašak, मटार, वाटाणा, kacang
  pis, ert, ਮਟਰ, hrášok, hrach, грашак, njegere, பட்டாணி, బఠానీ, బఠాణీ, gisantes, مٹر
- bean | 豆子, 豆, 콩, haricot, frijol, judía, feijão, فاصوليا, ถั่ว, hạt đậu, bohne, fagiolo, фасоль, fasulye, boon,
  fasola, सेम, buncis, böna, боб, фасул, mongeta, fesol, bønne, ફણસી, વાલ, grah, घेवडा, बीन्स, kacang, kacang
  buncis, ਫਲੀ, ਬੀਨਜ਼, fazuľa, пасуљ, maharagwe, maharage, பீன்ஸ், அவரைக்காய், బీన్స్, చిక్కుడు, beans, bitsuwelas,
  پھلی, لوبیا
- sweet potato, yam | 红薯, さつまいも, 고구마, patate douce, batata, camote, batata-doce, بطاطا حلوة, มันเทศ, khoai lang,
  süßkartoffel, patata dolce, батат, tatlı patates, zoete aardappel, batat, शकरकंद, ubi jalar, sötpotatis, сладък
  картоф, moniato, sød kartoffel, શક્કરિયું, slatki krumpir, रताळे, keledek, ubi keledek, søtpotet, ਸ਼ਕਰਕੰਦੀ,
  batát, sladký zemiak, слатки кромпир, kiazi kitamu, viazi vitamu, சர்க்கரைவள்ளிக் கிழங்கு, చిలగడదుంప, kamote,
  شکر قندی
- ginger, ginger root | 生姜, しょうが, 생강, gingembre, jengibre, gengibre, زنجبيل, ขิง, gừng, ingwer, zenzero, имбирь,
  zencefil, gember, imbir, अदरक, jahe, ingefära, джинджифил, gingebre, ingefær, આદુ, đumbir, आले, halia, ਅਦਰਕ,
  zázvor, ďumbier, ђумбир, tangawizi, இஞ்சி, అల్లం, luya, ادرک
- asparagus | 芦笋, アスパラガス, 아스파라거스, asperge, espárrago, aspargo, هليون, หน่อไม้ฝรั่ง, măng tây, spargel, asparago,
  спаржа, kuşkonmaz, szparag, शतावरी, asparagus, sparris, аспержа, espàrrec, asparges, શતાવરી, šparoga, ਸ਼ਤਾਵਰੀ,
  špargľa, шпаргла, asparaga, அஸ்பாரகஸ், ఆస్పరాగస్, اسپیراگس
- olive | 橄榄, オリーブ, 올리브, olive, aceituna, azeitona, زيتون, มะกอก, ô liu, oliva, оливка, zeytin, olijf, oliwka,
  जैतून, zaitun, oliv, маслина, oliven, ઓલિવ, maslina, ऑलिव्ह, ਜੈਤੂਨ, zeituni, ஆலிவ், ఆలివ్, oliba, زیتون
- peanut, groundnut | 花生, ピーナッツ, 땅콩, cacahuète, cacahuete, maní, amendoim, فول سوداني, ถั่วลิสง, đậu phộng, erdnuss,
  arachide, арахис, yer fıstığı, pinda, orzeszek ziemny, मूंगफली, kacang tanah, jordnöt, фъстък, cacauet, jordnød,
  મગફળી, સીંગ, kikiriki, शेंगदाणा, peanøtt, ਮੂੰਗਫਲੀ, arašid, кикирики, karanga, njugu, வேர்க்கடலை, நிலக்கடலை,
  వేరుశనగ, పల్లీ, mani, مونگ پھلی
- walnut | 核桃, くるみ, 호두, noix, nuez, noz, جوز, วอลนัท, óc chó, walnuss, noce, грецкий орех, ceviz, walnoot, orzech
  włoski, अखरोट, kenari, valnöt, орех, nou, valnød, અખરોટ, orah, अक्रोड, valnøtt, ਅਖਰੋਟ, vlašský orech, orech,
  орах, jozi, வால்நட், அக்ரூட், వాల్నట్, అక్రోటు, اخروٹ
- almond | 杏仁, アーモンド, 아몬드, amande, almendra, amêndoa, لوز, อัลมอนด์, hạnh nhân, mandel, mandorla, миндаль, badem,
  amandel, migdał, बादाम, kacang almond, бадем, ametlla, બદામ, बदाम, badam, ਬਦਾਮ, mandľa, lozi, பாதாம், బాదం,
  almendras, بادام
- hazelnut, filbert | 榛子, ヘーゼルナッツ, 헤이즐넛, noisette, avellana, avelã, بندق, เฮเซลนัท, hạt phỉ, haselnuss, nocciola,
  фундук, fındık, hazelnoot, orzech laskowy, हेज़लनट, kacang hazel, hasselnöt, лешник, hasselnød, હેઝલનટ, lješnjak,
  हेझलनट, hasselnøtt, ਹੇਜ਼ਲਨਟ, lieskovec, lieskový orech, hazeli, ஹேசல்நட், హేజల్ నట్, ہیزل نٹ
- cashew, cashew nut | 腰果, カシューナッツ, 캐슈너트, noix de cajou, anacardo, castanha de caju, كاجو, เม็ดมะม่วงหิมพานต์,
  hạt điều, cashewnuss, anacardio, кешью, kaju, cashewnoot, nerkowiec, काजू, kacang mete, cashewnöt, кашу, anacard,
  cashewnød, કાજુ, indijski oraščić, gajus, kacang gajus, cashewnøtt, ਕਾਜੂ, kešu, индијски орах, korosho, முந்திரி,
  జీడిపప్పు, kasoy, کاجو
- noodles, instant noodles, ramen | 面条, 方便面, 麺, ラーメン, 국수, 라면, nouilles, fideos, miojo, نودلز, บะหมี่, mì, instantnudeln,
  noodles, лапша, erişte, noedels, makaron instant, नूडल्स, mi, nudlar, нудли, юфка, fideus, nudler, નૂડલ્સ, મેગી,
  rezanci, मॅगी, mee, ਨੂਡਲਜ਼, ਮੈਗੀ, rezance, slíže, нудле, резанци, tambi, nudo, நூடுல்ஸ், నూడుల్స్, pansit, نوڈلز
- cracker, saltine | 苏打饼干, クラッカー, 크래커, biscuit salé, galleta salada, bolacha salgada, بسكويت مالح, แครกเกอร์,
  bánh quy mặn, cracker, крекер, kraker, krakers, नमकीन बिस्कुट, biskuit asin, kex, солена бисквита, galeta salada,
  cràcker, kiks, saltkiks, ખારી બિસ્કિટ, ક્રેકર, kreker, खारे बिस्किट, क्रॅकर, biskut masin, saltkjeks, kjeks,
  ਨਮਕੀਨ ਬਿਸਕੁਟ, ਕਰੈਕਰ, biskuti ya chumvi, உப்பு பிஸ்கட், கிராக்கர், ఉప్పు బిస్కెట్, క్రాకర్, نمکین بسکٹ, کریکر
- popcorn | 爆米花, ポップコーン, 팝콘, pop-corn, palomitas, pipoca, فشار, ป๊อปคอร์น, bỏng ngô, popcorn, попкорн, patlamış
  mısır, पॉपकॉर्न, berondong, пуканки, crispetes, પોપકોર્ન, ધાણી, kokice, bertih jagung, popkorn, ਪੌਪਕੌਰਨ, pukance,
  кокице, bisi, popkoni, பாப்கார்ன், పాప్‌కార్న్, پاپ کارن
- flour | 面粉, 小麦粉, 밀가루, farine, harina, farinha, طحين, แป้ง, bột mì, mehl, farina, мука, un, meel, mąka, आटा,
  tepung, mjöl, брашно, mel, લોટ, મેંદો, brašno, पीठ, मैदा, ਆਟਾ, ਮੈਦਾ, múka, unga, மாவு, పిండి, arina, آٹا, میدہ
- tuna, tuna fish | 金枪鱼, ツナ, 참치, thon, atún, atum, تونة, ทูน่า, cá ngừ, thunfisch, tonno, тунец, ton balığı, tonijn,
  tuńczyk, टूना, tuna, tonfisk, риба тон, tonyina, tun, ટુના, tunjevina, ट्यूना, tunfisk, ਟੂਨਾ, tuniak, туњевина,
  туна, jodari, சூரை மீன், டூனா, ట్యూనా, ٹونا
- ham | 火腿, ハム, 햄, jambon, jamón, presunto, لحم خنزير مدخن, แฮม, giăm bông, schinken, prosciutto, ветчина, ham,
  szynka, हैम, skinka, шунка, pernil, skinke, હેમ, šunka, हॅम, ਹੈਮ, hemu, ஹாம், హామ్, hamon, ہیم
- chicken | 鸡肉, 鸡, 鶏肉, チキン, 닭고기, poulet, pollo, frango, دجاج, ไก่, thịt gà, hähnchen, курица, tavuk, kip, kurczak,
  चिकन, ayam, kyckling, пиле, пилешко, pollastre, kylling, ચિકન, મરઘી, piletina, pile, कोंबडी, ਚਿਕਨ, ਮੁਰਗਾ, kura,
  kurča, пилетина, kuku, சிக்கன், கோழி, చికెన్, కోడి, manok, چکن, مرغی
- pizza | 披萨, ピザ, 피자, pizza, بيتزا, พิซซ่า, bánh pizza, пицца, पिज़्ज़ा, piza, пица, પિઝા, પિત્ઝા, pica, पिझ्झा,
  ਪੀਜ਼ਾ, பீட்சா, பீஸா, పిజ్జా, پیزا
- hamburger, burger, cheeseburger | 汉堡, ハンバーガー, 햄버거, hamburger, hamburguesa, hambúrguer, برغر, แฮมเบอร์เกอร์,
  bánh hamburger, гамбургер, बर्गर, burger, hamburgare, хамбургер, бургер, બર્ગર, ਬਰਗਰ, baga, hambaga, பர்கர்,
  బర్గర్, برگر
- hot dog, hotdog | 热狗, ホットドッグ, 핫도그, hot-dog, perrito caliente, cachorro-quente, هوت دوغ, ฮอทดอก, bánh mì xúc
  xích, hotdog, hot dog, хот-дог, sosisli, हॉट डॉग, varmkorv, хотдог, frankfurt, હોટ ડોગ, pølse i brød, ਹੌਟ ਡੌਗ,
  párok v rožku, хот дог, ஹாட் டாக், హాట్ డాగ్, ہاٹ ڈاگ
- french fries, fries | 薯条, フライドポテト, 감자튀김, frites, papas fritas, batata frita, بطاطس مقلية, เฟรนช์ฟรายส์, khoai
  tây chiên, pommes, patatine fritte, картофель фри, patates kızartması, friet, frytki, फ्रेंच फ्राइज़, kentang
  goreng, pommes frites, пържени картофи, картофки, patates fregides, pomfritter, ફ્રેન્ચ ફ્રાઇઝ, ફ્રાઇઝ, pomfrit,
  krumpirići, फ्रेंच फ्राईज, फ्राईज, ਫਰੈਂਚ ਫਰਾਈਜ਼, ਫਰਾਈਜ਼, hranolky, помфрит, chipsi, vibanzi, பிரெஞ்ச் ஃப்ரைஸ்,
  ஃப்ரைஸ், ఫ్రెంచ్ ఫ్రైస్, ఫ్రైస్, فرنچ فرائز, فرائز
- tofu, bean curd | 豆腐, とうふ, 두부, tofu, توفو, เต้าหู้, đậu phụ, тофу, टोफू, tahu, ટોફુ, tauhu, ਟੋਫੂ, டோஃபு, టోఫు,
  tokwa, ٹوفو
- chewing gum, gum, bubble gum | 口香糖, ガム, 껌, chewing-gum, chicle, chiclete, علكة, หมากฝรั่ง, kẹo cao su, kaugummi,
  gomma da masticare, жвачка, sakız, kauwgom, guma do żucia, च्युइंग गम, permen karet, tuggummi, дъвка, xiclet,
  tyggegummi, ચ્યુઇંગ ગમ, žvakaća guma, žvaka, gula-gula getah, tyggis, ਚਿਊਇੰਗਮ, ਬਬਲਗਮ, žuvačka, жвака, жвакаћа
  гума, ubani, bigijii, சூயிங்கம், பபிள்கம், చూయింగ్ గమ్, బబుల్ గమ్, چیونگم, ببل گم
- tea bag, teabag | 茶包, ティーバッグ, 티백, sachet de thé, bolsita de té, saquinho de chá, كيس شاي, ถุงชา, trà túi lọc,
  teebeutel, bustina di tè, чайный пакетик, poşet çay, theezakje, torebka herbaty, टी बैग, teh celup, tepåse,
  пакетче чай, bosseta de te, tepose, tebrev, ટી બેગ, vrećica čaja, टी बॅग, uncang teh, ਟੀ ਬੈਗ, čajové vrecko,
  vrecúško čaju, кесица чаја, kifuko cha chai, mfuko wa chai, டீ பேக், தேயிலைப் பை, టీ బ్యాగ్, ٹی بیگ
- ice cream, gelato | 冰淇淋, アイスクリーム, 아이스크림, glace, helado, sorvete, آيس كريم, ไอศกรีม, kem, eiscreme, gelato, мороженое,
  dondurma, ijsje, lody, आइसक्रीम, es krim, glass, сладолед, gelat, is, flødeis, આઈસ્ક્રીમ, sladoled, आईस्क्रीम,
  aiskrim, ais krim, iskrem, ਆਈਸਕ੍ਰੀਮ, zmrzlina, aiskrimu, ஐஸ்கிரீம், ఐస్‌క్రీమ్, ఐస్ క్రీం, sorbetes, آئس کریم
- pudding, custard | 布丁, プリン, 푸딩, flan, pudín, pudim, بودينغ, พุดดิ้ง, bánh flan, pudding, budino, пудинг, puding,
  budyń, पुडिंग, крем, flam, púding, budding, પુડિંગ, કસ્ટર્ડ, कस्टर्ड, kastard, ਪੁਡਿੰਗ, ਕਸਟਰਡ, pudini, kastadi,
  புட்டிங், கஸ்டர்ட், పుడ్డింగ్, కస్టర్డ్, leche flan, پڈنگ, کسٹرڈ
- muffin, cupcake | 松饼, 纸杯蛋糕, マフィン, 머핀, muffin, magdalena, queque, مافن, มัฟฟิน, bánh muffin, маффин, кекс, top
  kek, babeczka, मफ़िन, kue mangkuk, muffins, мъфин, кексче, મફિન, કપકેક, mafin, मफिन, कपकेक, mufin, kek cawan,
  ਮਫ਼ਿਨ, ਕੱਪਕੇਕ, мафин, mafini, keki ya kikombe, மஃபின், கப்கேக், మఫిన్, కప్ కేక్, مفن, کپ کیک
- pie, tart | 馅饼, パイ, 파이, tarte, tarta, torta, فطيرة, พาย, bánh nướng, pastete, crostata, пирог, turta, vlaai,
  placek, पाई, pai, paj, пай, тарта, pastís, tartaleta, tærte, પાઇ, ટાર્ટ, pita, टार्ट, tat, terte, ਪਾਈ, ਟਾਰਟ,
  koláč, пита, டார்ட், టార్ట్, پائی, ٹارٹ
- croissant | 牛角包, クロワッサン, 크루아상, croissant, cruasán, كرواسون, ครัวซองต์, bánh sừng bò, cornetto, круассан, kruvasan,
  rogalik, क्रोइसैन, roti bulan sabit, giffel, кроасан, crusant, ક્રોસાં, kroasan, क्रोसाँ, kroisan, ਕਰੋਸਾਂ, kroisanti,
  குரோசண்ட், క్రోసెంట్, کروسان
- pancake, crepe, hotcake | 煎饼, パンケーキ, 팬케이크, crêpe, panqueque, panqueca, بان كيك, แพนเค้ก, bánh kếp, pfannkuchen,
  pancake, блин, krep, pannenkoek, naleśnik, पैनकेक, panekuk, pannkaka, палачинка, crep, pandekage, પેનકેક, પૂડલો,
  palačinka, पॅनकेक, धिरडे, penkek, lempeng, pannekake, ਪੈਨਕੇਕ, ਪੂੜਾ, palacinka, lievanec, pankeki, chapati ya
  maji, பான்கேக், పాన్‌కేక్, پین کیک
- waffle | 华夫饼, ワッフル, 와플, gaufre, gofre, waffle, وافل, วาฟเฟิล, bánh waffle, waffel, cialda, вафля, wafel, gofr,
  वफ़ल, våffla, гофрета, gofra, vaffel, વોફલ, vafl, वॉफल, ਵਾਫ਼ਲ, vafľa, галета, вафл, wafo, வாஃபிள், వాఫిల్
- lollipop, lolly, sucker | 棒棒糖, ペロペロキャンディ, 막대사탕, sucette, piruleta, pirulito, مصاصة, อมยิ้ม, kẹo mút, lutscher,
  lecca-lecca, леденец, lolipop, lolly, lizak, लॉलीपॉप, klubba, близалка, xupa-xup, slikkepind, લોલીપોપ, lizalica,
  lizaljka, kjærlighet på pinne, slikkepinne, ਲਾਲੀਪੌਪ, lízanka, lízatko, лизалица, pipi ya kijiti, lolipopu, லாலிபாப்,
  குச்சி மிட்டாய், లాలీపాప్, لالی پاپ
- honey | 蜂蜜, はちみつ, 꿀, miel, mel, عسل, น้ําผึ้ง, mật ong, honig, miele, мёд, bal, honing, miód, शहद, madu, honung,
  мед, honning, મધ, med, मध, ਸ਼ਹਿਦ, asali, தேன், తేనె, pulot, شہد
- vinegar | 醋, 酢, 식초, vinaigre, vinagre, خل, น้ําส้มสายชู, giấm, essig, aceto, уксус, sirke, azijn, ocet, सिरका,
  cuka, vinäger, оцет, eddike, વિનેગર, સરકો, ocat, व्हिनेगर, eddik, ਸਿਰਕਾ, ocot, сирће, siki, வினிகர், వెనిగర్,
  suka, سرکہ
- soy sauce, soya sauce | 酱油, 醤油, 간장, sauce soja, salsa de soja, molho de soja, صلصة الصويا, ซีอิ๊ว, nước tương,
  sojasoße, salsa di soia, соевый соус, soya sosu, sojasaus, sos sojowy, सोया सॉस, kecap asin, sojasås, соев сос,
  soja, sojasauce, સોયા સોસ, sojin umak, umak od soje, kicap, soyasaus, ਸੋਇਆ ਸੌਸ, sójová omáčka, соја сос, sosi
  ya soya, mchuzi wa soya, சோயா சாஸ், సోయా సాస్, toyo, سویا ساس
- peanut butter | 花生酱, ピーナッツバター, 땅콩버터, beurre de cacahuète, crema de cacahuete, pasta de amendoim, زبدة الفول
  السوداني, เนยถั่ว, bơ đậu phộng, erdnussbutter, burro di arachidi, арахисовая паста, fıstık ezmesi, pindakaas,
  masło orzechowe, पीनट बटर, selai kacang, jordnötssmör, фъстъчено масло, mantega de cacauet, crema de cacauet,
  jordnøddesmør, peanutbutter, પીનટ બટર, maslac od kikirikija, kikiriki maslac, mentega kacang, peanøttsmør, ਪੀਨਟ
  ਬਟਰ, arašidové maslo, кикирики путер, путер од кикирикија, siagi ya karanga, பீனட் பட்டர், வேர்க்கடலை வெண்ணெய்,
  పీనట్ బటర్, پی نٹ بٹر
- syrup | 糖浆, シロップ, 시럽, sirop, sirope, xarope, شراب مركز, น้ําเชื่อม, xi-rô, sirup, sciroppo, сироп, şurup, siroop,
  syrop, चाशनी, sirap, xarop, almívar, સીરપ, ચાસણી, सिरप, पाक, ਸ਼ਰਬਤ, ਚਾਸ਼ਨੀ, сируп, shira, சிரப், பாகு, సిరప్,
  పాకం, arnibal, شربت, شیرہ
- spice, seasoning | 香料, 调料, スパイス, 향신료, épice, especia, tempero, توابل, เครื่องเทศ, gia vị, gewürz, spezia, специя,
  приправа, baharat, specerij, przyprawa, मसाला, bumbu, krydda, подправка, espècia, condiment, krydderi, મસાલો,
  začin, rempah, perasa, krydder, ਮਸਾਲਾ, korenie, korenina, зачин, viungo, kiungo, மசாலா, మసాలా, pampalasa, rekado,
  مصالحہ, مسالا
- cream | 奶油, クリーム, 크림, crème, nata, creme de leite, قشطة, ครีม, kem tươi, sahne, panna, сливки, krema, room,
  śmietana, मलाई, krim, grädde, сметана, crema de llet, fløde, ક્રીમ, મલાઈ, vrhnje, क्रीम, साय, fløte, krem, ਕਰੀਮ,
  ਮਲਾਈ, smotana, šľahačka, павлака, krimu, malai, கிரீம், பாலேடு, క్రీమ్, మీగడ, کریم, ملائی, كريمة, الكريمة, قشدة,
  ক্রিম, মালাই, ননী, smetanu, smetánku, šlehačku, krém, rahm, obers, creme, κρέμα, κρέμα γάλακτος, crema, crema
  de leche, خامه, قیماق, کرم, kerma, kerman, kermaa, voide, crème fraîche, שמנת, השמנת, קרם, tejszín, tejszínt,
  krimnya, 生クリーム, 생크림, slagroom, śmietanę, śmietanka, śmietankę, natas, smântână, smântâna, frișcă, cremă, сливок,
  крем, grädden, kräm, ครีมสด, วิปครีม, kremayı, kaymak, вершки, вершків, kem sữa, kem béo, 淡奶油, 鮮奶油, 忌廉
- wok | 炒锅, 中華鍋, 웍, wok, مقلاة ووك, กระทะจีน, chảo sâu lòng, вок, vok tava, कड़ाही, wajan, уок, કડાઈ, કઢાઈ, vok,
  कढई, kuali, wokpanne, ਕੜਾਹੀ, karai, கடாய், బాణలి, కడాయి, talyasi, کڑاہی
- can opener, tin opener | 开罐器, 缶切り, 깡통따개, ouvre-boîte, abrelatas, abridor de latas, فتاحة علب, ที่เปิดกระป๋อง,
  đồ khui hộp, dosenöffner, apriscatole, консервный нож, konserve açacağı, blikopener, otwieracz do puszek, कैन
  ओपनर, pembuka kaleng, konservöppnare, отварачка за консерви, obrellaunes, dåseåbner, કેન ઓપનર, otvarač za konzerve,
  कॅन ओपनर, pembuka tin, boksåpner, ਕੈਨ ਓਪਨਰ, otvárač na konzervy, отварач за конзерве, kifungua kopo, kifungua
  mkebe, கேன் ஓப்பனர், క్యాన్ ఓపెనర్, abrelata, کین اوپنر
- bottle opener, opener | 开瓶器, 栓抜き, 병따개, décapsuleur, abrebotellas, abridor de garrafas, فتاحة زجاجات, ที่เปิดขวด,
  đồ khui chai, flaschenöffner, apribottiglie, открывалка, şişe açacağı, flesopener, otwieracz do butelek, बोतल
  ओपनर, pembuka botol, kapsylöppnare, отварачка, отварачка за бутилки, obridor, obreampolles, oplukker, øloplukker,
  ઓપનર, બોટલ ઓપનર, otvarač, otvarač za boce, ओपनर, बॉटल ओपनर, flaskeåpner, opptrekker, ਓਪਨਰ, ਬੋਤਲ ਓਪਨਰ, otvárač,
  otvárač na fľaše, отварач, отварач за флаше, kifungua chupa, opena, பாட்டில் ஓப்பனர், ஓப்பனர், బాటిల్ ఓపెనర్,
  ఓపెనర్, pambukas ng bote, اوپنر, بوتل اوپنر
- corkscrew, wine opener | 红酒开瓶器, コルク抜き, 와인 오프너, tire-bouchon, sacacorchos, saca-rolhas, بريمة, ที่เปิดไวน์, đồ
  khui rượu, korkenzieher, cavatappi, штопор, tirbuşon, kurkentrekker, korkociąg, कॉर्कस्क्रू, kotrek, korkskruv,
  тирбушон, llevataps, tirabuixó, proptrækker, કોર્કસ્ક્રૂ, vadičep, pencungkil gabus, pembuka wain, korketrekker,
  vinåpner, ਕਾਰਕਸਕਰੂ, vývrtka, вадичеп, kizibuo, கார்க்ஸ்க்ரூ, కార్క్‌స్క్రూ, tirabuson, کارک اسکرو
- measuring cup, measuring jug | 量杯, 計量カップ, 계량컵, verre doseur, taza medidora, copo medidor, كوب قياس, ถ้วยตวง,
  cốc đong, messbecher, misurino, мерный стакан, ölçü kabı, maatbeker, miarka kuchenna, मापने का कप, gelas ukur,
  måttkanna, мерителна чаша, мерителна кана, got mesurador, gerra mesuradora, målebæger, litermål, માપિયું, મેઝરિંગ
  કપ, mjerica, mjerna posuda, मापाचा कप, मेजरिंग कप, cawan penyukat, målebeger, ਮਾਪਣ ਵਾਲਾ ਕੱਪ, odmerka, мерица,
  посуда за мерење, kikombe cha kupimia, அளவுக் கோப்பை, அளவு கப், కొలత కప్పు, takalan, ناپنے والا کپ, میژرنگ کپ
- salt shaker, salt cellar, shaker | 盐瓶, 塩入れ, 소금통, salière, salero, saleiro, مملحة, ขวดเกลือ, lọ muối, salzstreuer,
  saliera, солонка, tuzluk, zoutvaatje, solniczka, नमकदानी, tempat garam, saltkar, солница, saler, saltbøsse,
  મીઠાની ડબ્બી, soljenka, मिठाची डबी, मीठदाणी, bekas garam, botol garam, ਲੂਣਦਾਨੀ, ਨਮਕਦਾਨੀ, soľnička, сланик, kichupa
  cha chumvi, kikopo cha chumvi, உப்பு டப்பா, உப்பு ஜாடி, ఉప్పు డబ్బా, సాల్ట్ షేకర్, lalagyan ng asin, نمک دانی
- oven mitt, oven glove, pot holder | 隔热手套, 鍋つかみ, 오븐 장갑, manique, manopla, luva de forno, قفاز فرن, ถุงมือกันร้อน,
  găng tay lò nướng, topflappen, presina, прихватка, fırın eldiveni, ovenwant, rękawica kuchenna, ओवन दस्ताना,
  cempal, grytvante, кухненска ръкавица, ръкохватка, manyopla, guant de forn, grydelap, ovnhandske, ઓવનનું મોજું,
  kuhinjska rukavica, ओव्हनचा हातमोजा, sarung tangan ketuhar, sarung tangan oven, grytevott, gryteklut, ਓਵਨ ਵਾਲਾ
  ਦਸਤਾਨਾ, chňapka, кухињска рукавица, рукавица за рерну, glavu ya oveni, glavu ya jikoni, ஓவன் கையுறை, பிடிதுணி,
  ఓవెన్ గ్లౌజ్, మసిగుడ్డ, اوون کا دستانہ
- aluminum foil, aluminium foil, foil, tin foil | 铝箔, 锡纸, アルミホイル, 은박지, papier aluminium, papel de aluminio, papel
  alumínio, ورق ألمنيوم, ฟอยล์, giấy bạc, alufolie, carta stagnola, фольга, alüminyum folyo, aluminiumfolie, folia
  aluminiowa, फ़ॉइल, kertas aluminium, алуминиево фолио, фолио, paper d'alumini, paper de plata, sølvpapir, stanniol,
  ફોઇલ, એલ્યુમિનિયમ ફોઇલ, aluminijska folija, folija, फॉइल, ॲल्युमिनियम फॉइल, kerajang aluminium, aluminiumsfolie,
  ਫੌਇਲ, ਐਲੂਮੀਨੀਅਮ ਫੌਇਲ, alobal, алуминијумска фолија, фолија, foili, karatasi ya alumini, அலுமினியத் தாள், ஃபாயில்,
  అల్యూమినియం ఫాయిల్, ఫాయిల్, palara, فوائل, ایلومینیم فوائل
- plastic wrap, cling film, cling wrap | 保鲜膜, ラップ, 비닐랩, film alimentaire, film transparente, filme plástico, غلاف
  بلاستيكي, ฟิล์มถนอมอาหาร, màng bọc thực phẩm, frischhaltefolie, pellicola, пищевая плёнка, streç film, vershoudfolie,
  folia spożywcza, क्लिंग फ़िल्म, plastik pembungkus, plastfolie, стреч фолио, прозрачно фолио, film transparent,
  paper film, husholdningsfilm, plastfilm, પ્લાસ્ટિક રેપ, ક્લિંગ ફિલ્મ, prozirna folija, प्लास्टिक रॅप, क्लिंग
  फिल्म, plastik pembalut, pembalut plastik, gladpack, ਪਲਾਸਟਿਕ ਰੈਪ, ਕਲਿੰਗ ਫਿਲਮ, potravinová fólia, fólia, провидна
  фолија, стреч фолија, plastiki ya kufungia, கிளிங் ஃபிலிம், பிளாஸ்டிக் ராப், ప్లాస్టిక్ ర్యాప్, క్లింగ్ ఫిల్మ్,
  پلاسٹک ریپ, کلنگ فلم
- steamer, steamer basket | 蒸笼, 蒸し器, 찜기, cuit-vapeur, vaporera, panela a vapor, قدر بخار, ซึ้งนึ่ง, xửng hấp,
  dampfgarer, vaporiera, пароварка, buharlı pişirici, stoompan, parowar, स्टीमर, kukusan, ångkokare, уред за готвене
  на пара, dampkoger, dampkurv, સ્ટીમર, ઢોકળિયું, kuhalo na paru, मोदकपात्र, pengukus, dampkoker, ਸਟੀਮਰ, parný
  hrniec, naparovač, апарат за кување на пари, sufuria ya mvuke, ஸ்டீமர், இட்லிப் பாத்திரம், స్టీమర్, ఇడ్లీ పాత్ర,
  pasingawan, اسٹیمر
- tablecloth | 桌布, テーブルクロス, 식탁보, nappe, mantel, toalha de mesa, مفرش طاولة, ผ้าปูโต๊ะ, khăn trải bàn, tischdecke,
  tovaglia, скатерть, masa örtüsü, tafelkleed, obrus, मेज़पोश, taplak meja, bordsduk, покривка, estovalles, tovalles,
  dug, ટેબલક્લોથ, stolnjak, टेबलक्लॉथ, alas meja, duk, ਮੇਜ਼ਪੋਸ਼, столњак, kitambaa cha meza, மேசை விரிப்பு, டேபிள்
  கிளாத், టేబుల్ క్లాత్, sapin ng mesa, میز پوش, دسترخوان
- toothpick | 牙签, つまようじ, 이쑤시개, cure-dent, mondadientes, palito de dente, عود أسنان, ไม้จิ้มฟัน, tăm, zahnstocher,
  stuzzicadenti, зубочистка, kürdan, tandenstoker, wykałaczka, टूथपिक, tusuk gigi, tandpetare, клечка за зъби,
  escuradents, tandstik, tandstikker, ટૂથપિક, čačkalica, दातकोरणे, pencungkil gigi, tannpirker, ਟੁੱਥਪਿਕ, špáradlo,
  чачкалица, kijiti cha meno, kichokonoo, பல்குச்சி, டூத்பிக், టూత్ పిక్, palito, ٹوتھ پک, خلال
- shovel, spade | 铲子, 铁锹, シャベル, 삽, pelle, pala, pá, مجرفة, พลั่ว, xẻng, schaufel, лопата, kürek, schep, łopata,
  फावड़ा, sekop, spade, skovl, પાવડો, lopata, फावडे, penyodok, skyffel, ਬੇਲਚਾ, ਕਹੀ, rýľ, ашов, sepetu, beleshi,
  மண்வெட்டி, மண்வாரி, పార, بیلچہ, پھاوڑا
- axe, ax, hatchet | 斧头, 斧, 도끼, hache, hacha, machado, فأس, ขวาน, rìu, axt, ascia, топор, balta, bijl, siekiera,
  कुल्हाड़ी, kapak, yxa, брадва, destral, økse, કુહાડી, sjekira, कुऱ्हाड, øks, ਕੁਹਾੜੀ, sekera, секира, shoka,
  கோடாரி, கோடரி, గొడ్డలి, palakol, کلہاڑی
- chisel | 凿子, 鑿, 끌, burin, cincel, formão, إزميل, สิ่ว, cái đục, meißel, scalpello, стамеска, keski, beitel,
  dłuto, छेनी, pahat, stämjärn, длето, cisell, enformador, mejsel, stemmejern, ફરસી, ટાંકણું, dlijeto, छिन्नी,
  meisel, stemjern, ਛੈਣੀ, dláto, patasi, உளி, ఉలి, pait, sinsil, چھینی
- ladder, stepladder | 梯子, はしご, 사다리, échelle, escalera de mano, escada, سلم, บันได, thang, leiter, scala, стремянка,
  лестница, merdiven, ladder, drabina, सीढ़ी, tangga, stege, стълба, escala de mà, escala, stige, નિસરણી, સીડી,
  ljestve, शिडी, tangga lipat, gardintrapp, ਪੌੜੀ, rebrík, мердевине, ngazi, ஏணி, నిచ్చెన, hagdan, سیڑھی
- paintbrush, paint brush | 画笔, 油漆刷, 絵筆, 붓, pinceau, pincel, brocha, فرشاة رسم, พู่กัน, cọ vẽ, pinsel, pennello,
  кисть, boya fırçası, kwast, pędzel, पेंट ब्रश, kuas, pensel, четка за рисуване, четка за боя, pinzell, brotxa,
  પીંછી, પેઇન્ટ બ્રશ, kist, कुंचला, berus cat, berus lukisan, malerkost, ਪੇਂਟ ਬੁਰਸ਼, štetec, четкица за сликање,
  четка за фарбање, brashi ya rangi, தூரிகை, பெயிண்ட் பிரஷ், కుంచె, పెయింట్ బ్రష్, brotsa, پینٹ برش
- sandpaper | 砂纸, 紙やすり, 사포, papier de verre, lija, lixa, ورق صنفرة, กระดาษทราย, giấy nhám, schleifpapier, carta
  vetrata, наждачная бумага, zımpara, schuurpapier, papier ścierny, रेगमाल, amplas, sandpapper, шкурка, paper
  de vidre, sandpapir, કાચપેપર, સેન્ડપેપર, brusni papir, šmirgl papir, सँडपेपर, पॉलिश पेपर, kertas pasir, ਰੇਗਮਾਰ,
  brúsny papier, šmirgeľ, шмиргла, брусни папир, msasa, உப்புத்தாள், உப்புக் காகிதம், ఉప్పు కాగితం, శాండ్ పేపర్,
  liha, papel de liha, ریگ مال
- mop | 拖把, モップ, 대걸레, serpillière, fregona, trapeador, esfregão, ممسحة, ไม้ถูพื้น, cây lau nhà, wischmopp, mocio,
  швабра, paspas, dweil, mop, पोछा, alat pel, mopp, моп, подочистачка, pal de fregar, moppe, પોતું, મોપ, brisač
  poda, मॉप, ਪੋਚਾ, џогер, mopu, dekio, மாப், துடைப்பான், మాప్, panlampaso, پوچا, موپ
- watering can | 浇水壶, じょうろ, 물뿌리개, arrosoir, regadera, regador, مرشة, บัวรดน้ํา, bình tưới, gießkanne, annaffiatoio,
  лейка, sulama kabı, gieter, konewka, हज़ारा, gembor, vattenkanna, regadora, vandkande, ઝારી, kanta za zalijevanje,
  झारी, penyiram, bekas penyiram, vannkanne, ਫੁਹਾਰਾ, krhla, kanva, канта за заливање, keni ya kumwagilia, ndoo
  ya kumwagilia, பூவாளி, వాటరింగ్ క్యాన్, నీళ్ల క్యాన్, pandilig, فوارہ
- hose, hosepipe, garden hose | 软管, ホース, 호스, tuyau, manguera, mangueira, خرطوم, สายยาง, ống nước, schlauch, canna
  dell'acqua, шланг, hortum, tuinslang, wąż ogrodowy, होज़, selang, slang, маркуч, mànega, slange, haveslange,
  પાઇપ, crijevo, पाईप, होज, hos, paip getah, hageslange, ਪਾਈਪ, hadica, црево, mpira wa maji, ஹோஸ், ரப்பர் குழாய்,
  పైపు, హోస్, gomang pandilig, پائپ
- lighter | 打火机, ライター, 라이터, briquet, encendedor, mechero, isqueiro, ولاعة, ไฟแช็ก, bật lửa, feuerzeug, accendino,
  зажигалка, çakmak, aansteker, zapalniczka, लाइटर, korek api gas, tändare, запалка, encenedor, લાઇટર, upaljač,
  लायटर, pemetik api, ਲਾਈਟਰ, zapaľovač, упаљач, kiberiti cha gesi, laita, லைட்டர், లైటర్, panindi, لائٹر
- puzzle, jigsaw puzzle, jigsaw | 拼图, パズル, 퍼즐, puzzle, rompecabezas, quebra-cabeça, أحجية, จิ๊กซอว์, tranh ghép,
  пазл, yapboz, puzzel, पज़ल, teka-teki gambar, pussel, пъзел, trencaclosques, puzle, puslespil, પઝલ, slagalica,
  पझल, कोडे, susun suai gambar, puslespill, ਪਜ਼ਲ, skladačka, слагалица, пузле, fumbo, chemshabongo, புதிர், பஸில்,
  పజిల్, پزل
- balloon | 气球, 風船, 풍선, ballon de baudruche, globo, balão, بالون, ลูกโป่ง, bóng bay, luftballon, palloncino, воздушный
  шарик, balon, ballon, गुब्बारा, ballong, балон, globus, ફુગ્ગો, फुगा, belon, ਗੁਬਾਰਾ, balón, balónik, puto, baluni,
  பலூன், బెలూన్, బుడగ, lobo, غبارہ
- robot, toy robot | 机器人, ロボット, 로봇, robot, robô, روبوت, หุ่นยนต์, người máy, roboter, робот, रोबोट, રોબોટ, रोबो,
  ਰੋਬੋਟ, roboti, ரோபோ பொம்மை, ரோபோ, రోబో బొమ్మ, రోబో, روبوٹ
- dinosaur, toy dinosaur, dino | 恐龙, 恐竜, 공룡, dinosaure, dinosaurio, dinossauro, ديناصور, ไดโนเสาร์, khủng long,
  dinosaurier, dinosauro, динозавр, dinozor, dinosaurus, dinozaur, डायनासोर, dinosaurie, динозавър, ડાયનાસોર,
  ਡਾਇਨਾਸੋਰ, диносаурус, dinosau, dinosaria, டைனோசர், డైనోసార్, ڈائنوسار
- elephant, toy elephant | 大象, ゾウ, 코끼리, éléphant, elefante, فيل, ช้าง, voi, elefant, слон, fil, olifant, słoń,
  हाथी, gajah, слонче, હાથી, slon, slonić, हत्ती, ਹਾਥੀ, sloník, tembo, ndovu, யானை, ఏనుగు, elepante, ہاتھی
- lion, toy lion | 狮子, ライオン, 사자, lion, león, leão, أسد, สิงโต, sư tử, löwe, leone, лев, aslan, leeuw, lew, शेर,
  singa, lejon, лъв, лъвче, lleó, løve, સિંહ, lav, सिंह, ਸ਼ੇਰ, lev, лав, simba, சிங்கம், సింహం, leon, شیر, ببر
  شیر
- tiger, toy tiger | 老虎, トラ, 호랑이, tigre, نمر, เสือ, hổ, tiger, тигр, kaplan, tijger, tygrys, बाघ, harimau, тигър,
  વાઘ, tigar, वाघ, ਬਾਘ, ਟਾਈਗਰ, тигар, chui milia, simbamarara, புலி, పులి, ٹائیگر, باگھ
- giraffe, toy giraffe | 长颈鹿, キリン, 기린, girafe, jirafa, girafa, زرافة, ยีราฟ, hươu cao cổ, giraffe, giraffa, жираф,
  zürafa, giraf, żyrafa, जिराफ़, jerapah, giraff, જિરાફ, žirafa, जिराफ, zirafah, sjiraff, ਜਿਰਾਫ਼, жирафа, twiga,
  ஒட்டகச்சிவிங்கி, జిరాఫీ, dyirap, زرافہ
- monkey, toy monkey | 猴子, サル, 원숭이, singe, mono, macaco, قرد, ลิง, khỉ, affe, scimmia, обезьяна, maymun, aap,
  małpa, बंदर, monyet, apa, маймуна, маймунка, mico, mona, abe, વાંદરો, majmun, माकड, ape, apekatt, ਬਾਂਦਰ, opica,
  opička, мајмун, tumbili, nyani, குரங்கு, కోతి, unggoy, matsing, بندر
- rabbit, bunny, toy rabbit | 兔子, うさぎ, 토끼, lapin, conejo, coelho, أرنب, กระต่าย, thỏ, hase, kaninchen, coniglio,
  кролик, заяц, tavşan, konijn, królik, खरगोश, kelinci, kanin, заек, зайче, conill, સસલું, zec, zeko, ससा, arnab,
  ਖਰਗੋਸ਼, zajac, zajačik, зец, зека, sungura, முயல், కుందేలు, kuneho, خرگوش
- horse, pony, toy horse | 马, 馬, 말, cheval, caballo, cavalo, حصان, ม้า, ngựa, pferd, cavallo, лошадь, at, paard,
  koń, घोड़ा, kuda, häst, кон, конче, cavall, poni, hest, ઘોડો, konj, konjić, घोडा, ponni, ਘੋੜਾ, kôň, koník, коњ,
  коњић, farasi, குதிரை, గుర్రం, kabayo, گھوڑا
- cow, toy cow | 奶牛, 牛, 소, vache, vaca, بقرة, วัว, con bò, kuh, mucca, корова, inek, koe, krowa, गाय, sapi, ko,
  крава, ગાય, krava, lembu, ku, ਗਾਂ, kravička, ng'ombe, பசு, மாடு, ఆవు, baka, گائے
- pig, piglet, toy pig | 猪, ブタ, 돼지, cochon, cerdo, porco, خنزير, หมู, lợn, schwein, maiale, свинья, domuz, varken,
  świnia, सूअर, babi, gris, прасе, прасенце, porc, porquet, ડુક્કર, ભૂંડ, svinja, praščić, डुक्कर, khinzir, ਸੂਰ,
  prasa, prasiatko, свиња, nguruwe, பன்றி, పంది, baboy, biik, سور, خنزیر
- sheep, lamb, toy sheep | 绵羊, 羊, 양, mouton, oveja, ovelha, خروف, แกะ, cừu, schaf, pecora, овца, koyun, schaap,
  owca, भेड़, domba, får, агне, ovella, xai, lam, ઘેટું, ovca, janje, मेंढी, biri-biri, kambing biri-biri, sau,
  ਭੇਡ, ovečka, јагње, kondoo, செம்மறி ஆடு, ஆடு, గొర్రె, tupa, بھیڑ
- frog, toy frog | 青蛙, カエル, 개구리, grenouille, rana, sapo, ضفدع, กบ, ếch, frosch, лягушка, kurbağa, kikker, żaba,
  मेंढक, katak, groda, жаба, granota, frø, દેડકો, žaba, बेडूक, frosk, ਡੱਡੂ, žabka, chura, தவளை, కప్ప, palaka,
  مینڈک
- turtle, tortoise, toy turtle | 乌龟, カメ, 거북이, tortue, tortuga, tartaruga, سلحفاة, เต่า, rùa, schildkröte, черепаха,
  kaplumbağa, schildpad, żółw, कछुआ, kura-kura, sköldpadda, костенурка, skildpadde, કાચબો, kornjača, कासव, penyu,
  skilpadde, ਕੱਛੂ, ਕੱਛੂਕੁੰਮਾ, korytnačka, корњача, kobe, kasa, ஆமை, తాబేలు, pagong, کچھوا
- bird, toy bird | 鸟, 鳥, 새, oiseau, pájaro, pássaro, طائر, นก, chim, vogel, uccello, птица, kuş, ptak, चिड़िया,
  burung, fågel, птиче, ocell, fugl, પક્ષી, પંખી, ptica, ptičica, पक्षी, चिमणी, ਪੰਛੀ, ਚਿੜੀ, vták, vtáčik, птичица,
  ndege, பறவை, குருவி, పక్షి, పిట్ట, ibon, پرندہ, چڑیا
- truck, lorry, toy truck | 卡车, トラック, 트럭, camion, camión, caminhão, شاحنة, รถบรรทุก, xe tải, lastwagen, грузовик,
  kamyon, vrachtwagen, ciężarówka, ट्रक, truk, lastbil, камион, камионче, camió, ટ્રક, ખટારો, kamion, lori, trak,
  lastebil, ਟਰੱਕ, nákladiak, kamión, லாரி, டிரக், లారీ, ట్రక్, ٹرک
- train, toy train, locomotive | 火车, 電車, 기차, train, tren, trem, قطار, รถไฟ, tàu hỏa, zug, treno, поезд, trein,
  pociąg, रेलगाड़ी, kereta api, tåg, влак, влакче, locomotora, tog, lokomotiv, ટ્રેન, રેલગાડી, vlak, vlakić, ट्रेन,
  आगगाडी, ਰੇਲਗੱਡੀ, ਟਰੇਨ, vláčik, воз, возић, treni, garimoshi, ரயில், రైలు, ٹرین, ریل گاڑی
- airplane, aeroplane, plane, toy plane | 飞机, 飛行機, 비행기, avion, avión, avião, طائرة, เครื่องบิน, máy bay, flugzeug,
  aereo, самолёт, uçak, vliegtuig, samolot, हवाई जहाज़, pesawat, flygplan, самолет, avió, fly, flyvemaskine, વિમાન,
  પ્લેન, zrakoplov, विमान, kapal terbang, ਹਵਾਈ ਜਹਾਜ਼, ਜਹਾਜ਼, lietadlo, авион, ndege, eropleni, விமானம், ஏரோப்ளேன்,
  విమానం, eroplano, ہوائی جہاز, جہاز
- boat, ship, toy boat | 船, ボート, 보트, bateau, barco, قارب, เรือ, thuyền, boot, schiff, barca, лодка, кораблик,
  tekne, łódka, नाव, perahu, båt, кораб, vaixell, båd, skib, હોડી, બોટ, brod, čamac, होडी, बोट, bot, kapal, skip,
  ਕਿਸ਼ਤੀ, ਬੇੜੀ, loď, loďka, брод, чамац, mashua, boti, படகு, கப்பல், పడవ, ఓడ, bangka, barko, کشتی
- bus, toy bus | 公交车, バス, 버스, bus, autobús, ônibus, حافلة, รถบัส, xe buýt, autobus, автобус, otobüs, बस, buss,
  બસ, bas, ਬੱਸ, аутобус, basi, பஸ், பேருந்து, బస్సు, بس
- helicopter, toy helicopter | 直升机, ヘリコプター, 헬리콥터, hélicoptère, helicóptero, مروحية, เฮลิคอปเตอร์, trực thăng,
  hubschrauber, elicottero, вертолёт, helikopter, हेलीकॉप्टर, хеликоптер, helicòpter, હેલિકોપ્ટર, हेलिकॉप्टर,
  ਹੈਲੀਕਾਪਟਰ, vrtuľník, helikoptéra, helikopta, ஹெலிகாப்டர், హెలికాప్టర్, ہیلی کاپٹر
- tractor, toy tractor | 拖拉机, トラクター, 트랙터, tracteur, tractor, trator, جرار, รถแทรกเตอร์, máy kéo, traktor, trattore,
  трактор, traktör, ट्रैक्टर, ટ્રેક્ટર, ट्रॅक्टर, ਟਰੈਕਟਰ, trekta, டிராக்டர், ట్రాక్టర్, traktora, ٹریکٹر
- dress, gown, frock | 连衣裙, ワンピース, 원피스, robe, vestido, فستان, ชุดเดรส, váy liền, kleid, vestito, платье, elbise,
  jurk, sukienka, ड्रेस, gaun, klänning, рокля, vestit, kjole, ડ્રેસ, ફ્રોક, haljina, फ्रॉक, ਫਰਾਕ, ਡਰੈੱਸ, šaty,
  хаљина, gauni, கவுன், டிரஸ், గౌను, డ్రెస్, bestida, فراک, ڈریس
- skirt | 裙子, スカート, 치마, jupe, falda, saia, تنورة, กระโปรง, chân váy, rock, gonna, юбка, etek, rok, spódnica, स्कर्ट,
  kjol, пола, faldilla, nederdel, સ્કર્ટ, suknja, skjørt, ਸਕਰਟ, sukňa, сукња, sketi, பாவாடை, ஸ்கர்ட், స్కర్ట్,
  లంగా, palda, اسکرٹ
- shorts | 短裤, 半ズボン, 반바지, short, pantalón corto, bermuda, شورت, กางเกงขาสั้น, quần đùi, kurze hose, pantaloncini,
  шорты, şort, korte broek, szorty, निकर, celana pendek, shorts, къси панталони, шорти, pantalons curts, bermudes,
  ચડ્ડી, શોર્ટ્સ, kratke hlače, शॉर्ट्स, हाफ पँट, seluar pendek, kortbukse, ਨਿੱਕਰ, šortky, kraťasy, шорц, шортс,
  kaptula, kaptura, ஷார்ட்ஸ், அரைக்கால் சட்டை, షార్ట్స్, నిక్కరు, salawal, نیکر, شارٹس
- jeans, denims | 牛仔裤, ジーンズ, 청바지, jean, vaqueros, calça jeans, جينز, กางเกงยีนส์, quần jean, jeans, джинсы, kot
  pantolon, spijkerbroek, dżinsy, जींस, celana jin, дънки, джинси, texans, cowboybukser, જીન્સ, traperice, जीन्स,
  seluar jeans, olabukse, ਜੀਨ, ਜੀਨਸ, rifle, džínsy, фармерке, jinzi, jinsi, ஜீன்ஸ், జీన్స్, maong, جینز
- scarf, muffler | 围巾, マフラー, 목도리, écharpe, bufanda, cachecol, وشاح, ผ้าพันคอ, khăn quàng, schal, sciarpa, шарф,
  atkı, sjaal, szalik, स्कार्फ़, syal, halsduk, шал, halstørklæde, tørklæde, સ્કાર્ફ, મફલર, šal, marama, स्कार्फ,
  मफलर, skarf, selendang, skjerf, ਸਕਾਰਫ਼, ਮਫ਼ਲਰ, šál, šatka, марама, skafu, shali, ஸ்கார்ஃப், மஃப்ளர், స్కార్ఫ్,
  మఫ్లర్, bandana, اسکارف, مفلر
- necktie, tie | 领带, ネクタイ, 넥타이, cravate, corbata, gravata, ربطة عنق, เนคไท, cà vạt, krawatte, cravatta, галстук,
  kravat, stropdas, krawat, टाई, dasi, slips, вратовръзка, ટાઈ, kravata, टाय, tali leher, ਟਾਈ, кравата, tai, டை,
  టై, kurbata, ٹائی
- boot | 靴子, ブーツ, 부츠, botte, bota, جزمة, รองเท้าบูท, ủng, stiefel, stivale, сапог, çizme, laars, kozak, बूट, sepatu
  bot, stövel, ботуш, støvle, બૂટ, čizma, गमबूट, but, kasut but, støvel, ਬੂਟ, čižma, чизма, buti, பூட்ஸ், బూట్లు,
  బూట్, بوٹ
- slipper | 拖鞋, スリッパ, 슬리퍼, pantoufle, chausson, pantufla, chinelo, شبشب, รองเท้าแตะ, dép, hausschuh, pantofola,
  тапок, terlik, pantoffel, kapeć, चप्पल, sandal rumah, toffel, чехъл, пантоф, sabatilla, plantofa, hjemmesko,
  sutsko, ચંપલ, સ્લીપર, papuča, स्लीपर, selipar, tøffel, ਚੱਪਲ, папуча, ndala, malapa, செருப்பு, చెప్పు, చెప్పులు,
  tsinelas, چپل, سلیپر
- apron, pinafore | 围裙, エプロン, 앞치마, tablier, delantal, avental, مريلة, ผ้ากันเปื้อน, tạp dề, schürze, grembiule,
  фартук, önlük, schort, fartuch, एप्रन, celemek, förkläde, престилка, davantal, forklæde, એપ્રન, pregača, ॲप्रन,
  forkle, ਐਪਰਨ, zástera, кецеља, aproni, ஏப்ரன், ఏప్రాన్, tapis, ایپرن
- underwear, underpants, briefs | 内衣, 内裤, 下着, 속옷, sous-vêtement, ropa interior, roupa íntima, ملابس داخلية, ชุดชั้นใน,
  đồ lót, unterwäsche, mutande, нижнее бельё, iç çamaşırı, ondergoed, bielizna, अंडरवियर, pakaian dalam, underkläder,
  бельо, гащи, roba interior, calçotets, undertøj, underbukser, અન્ડરવેર, જાંગિયો, donje rublje, gaće, अंडरवेअर,
  चड्डी, seluar dalam, undertøy, underbukse, ਕੱਛਾ, ਅੰਡਰਵੀਅਰ, spodná bielizeň, spodky, доњи веш, гаће, chupi, nguo
  za ndani, உள்ளாடை, ஜட்டி, లోదుస్తులు, అండర్‌వేర్, panloob, brief, انڈرویئر, جانگیہ
- coffee table | 茶几, ローテーブル, 커피 테이블, table basse, mesa de centro, طاولة قهوة, โต๊ะกาแฟ, bàn trà, couchtisch, tavolino,
  журнальный столик, sehpa, salontafel, stolik kawowy, कॉफ़ी टेबल, meja kopi, soffbord, холна маса, масичка за
  кафе, taula de centre, tauleta de centre, sofabord, ટિપોઈ, કોફી ટેબલ, stolić, stolić za kavu, टीपॉय, कॉफी टेबल,
  salongbord, ਕੌਫੀ ਟੇਬਲ, ਸੈਂਟਰ ਟੇਬਲ, konferenčný stolík, сточић, клуб сто, meza ya kahawa, meza ya sebuleni, டீபாய்,
  காபி டேபிள், టీపాయ్, కాఫీ టేబుల్, center table, کافی ٹیبل, تپائی
- mattress | 床垫, マットレス, 매트리스, matelas, colchón, colchão, مرتبة, ที่นอน, nệm, matratze, materasso, матрас, şilte,
  matras, materac, गद्दा, kasur, madrass, матрак, дюшек, matalàs, madras, ગાદલું, madrac, गादी, tilam, ਗੱਦਾ, matrac,
  душек, godoro, மெத்தை, పరుపు, kutson, گدا, میٹرس
- crib, cot, cradle | 婴儿床, ベビーベッド, 아기 침대, lit de bébé, cuna, berço, سرير أطفال, เตียงเด็ก, cũi, kinderbett, culla,
  детская кроватка, beşik, wieg, łóżeczko, पालना, ranjang bayi, spjälsäng, кошара, детско креватче, bressol, tremmeseng,
  vugge, ઘોડિયું, પારણું, krevetić, kolijevka, पाळणा, katil bayi, buaian, sprinkelseng, ਪੰਘੂੜਾ, postieľka, kolíska,
  креветац, колевка, kitanda cha mtoto, தொட்டில், ఉయ్యాల, ఊయల, kuna, پنگھوڑا, پالنا
- ottoman, footstool, pouf | 脚凳, オットマン, 오토만, pouf, puf, pufe, مسند قدم, ที่วางเท้า, ghế đôn, fußhocker, poggiapiedi,
  пуф, poef, podnóżek, ओटोमन, bangku kaki, fotpall, табуретка, reposapeus, fodskammel, મૂડો, પફ, tabure, मोडा,
  पुफ, puff, fotskammel, ਮੂੜ੍ਹਾ, ਪੀੜ੍ਹੀ, taburet, табуре, kigoda cha miguu, stuli ya miguu, கால்மணை, மோடா, మోడా,
  కాలి పీట, patungan ng paa, موڑھا, پیڑھی
- sideboard, buffet, credenza | 餐边柜, サイドボード, 사이드보드, buffet, aparador, بوفيه, ตู้ไซด์บอร์ด, tủ búp phê, anrichte,
  credenza, буфет, büfe, dressoir, kredens, साइडबोर्ड, bufet, skänk, бюфет, skænk, સાઇડબોર્ડ, kredenc, komoda,
  almari bufet, skjenk, ਸਾਈਡਬੋਰਡ, príborník, креденац, бифе, kabati la vyombo, பாத்திர அலமாரி, சைடுபோர்டு, సైడ్
  బోర్డు, platera, سائیڈ بورڈ
- shower, shower head | 淋浴, 花洒, シャワー, 샤워기, douche, ducha, chuveiro, دش, ฝักบัว, vòi sen, dusche, doccia, душ,
  duş, prysznic, शावर, pancuran, dusch, dutxa, bruser, brusebad, શાવર, ફુવારો, tuš, शॉवर, dusj, ਸ਼ਾਵਰ, sprcha,
  туш, shawa, bomba la mvua, ஷவர், షవర్, dutsa, شاور
- radiator, heater | 暖气片, 取暖器, ヒーター, 히터, radiateur, radiador, aquecedor, مدفأة, เครื่องทําความร้อน, máy sưởi,
  heizkörper, termosifone, радиатор, обогреватель, kalorifer, radiator, grzejnik, हीटर, pemanas, värmeelement,
  калорифер, estufa, હીટર, રેડિયેટર, radijator, grijalica, रेडिएटर, panelovn, ਹੀਟਰ, ਰੇਡੀਏਟਰ, radiátor, ohrievač,
  радијатор, грејалица, hita, rejeta, ஹீட்டர், ரேடியேட்டர், హీటర్, రేడియేటర్, ہیٹر, ریڈی ایٹر
- blinds, window blind, roller blind | 百叶窗, ブラインド, 블라인드, store, persiana, ستارة معدنية, มู่ลี่, rèm sáo, jalousie,
  veneziana, жалюзи, jaluzi, jaloezie, żaluzja, ब्लाइंड्स, kerai, persienn, щори, щора, estor, persienne, rullegardin,
  બ્લાઇન્ડ્સ, rolete, žaluzine, bidai, ਬਲਾਇੰਡ, ਚਿਕ, žalúzie, roleta, ролетне, венецијанери, pazia la kukunja,
  பிளைண்ட்ஸ், ஜன்னல் திரை, బ్లైండ్స్, persiyana, بلائنڈز, چق
- stairs, staircase, stairway | 楼梯, 階段, 계단, escalier, escalera, escadaria, سلالم, ขั้นบันได, cầu thang, treppe,
  scale, лестница, merdiven, trap, schody, सीढ़ियाँ, tangga, trappa, стълби, стълбище, escala, escales, trappe,
  દાદર, પગથિયાં, stepenice, stube, जिना, पायऱ्या, trapp, ਪੌੜੀਆਂ, schodisko, степенице, ngazi, படிக்கட்டு, மாடிப்படி,
  మెట్లు, hagdan, hagdanan, سیڑھیاں, زینہ
- range hood, cooker hood, extractor hood | 抽油烟机, レンジフード, 레인지 후드, hotte, campana extractora, coifa, شفاط, เครื่องดูดควัน,
  máy hút mùi, dunstabzugshaube, cappa, вытяжка, davlumbaz, afzuigkap, okap, चिमनी, penyedot asap, köksfläkt,
  абсорбатор, аспиратор, campana, extractor, emhætte, ચીમની, napa, किचन चिमणी, hud dapur, penyedut asap, kjøkkenvifte,
  ventilator, ਚਿਮਨੀ, digestor, odsávač pár, dohani, சிம்னி, புகைபோக்கி, చిమ్నీ, چمنی, کچن ہڈ
- air conditioner, aircon | 空调, エアコン, 에어컨, climatiseur, aire acondicionado, ar-condicionado, مكيف, เครื่องปรับอากาศ,
  máy lạnh, klimaanlage, condizionatore, кондиционер, klima, airco, klimatyzator, एसी, pendingin ruangan, luftkonditionering,
  климатик, aire condicionat, aircondition, klimaanlæg, એસી, klima uređaj, penghawa dingin, aircond, klimaanlegg,
  ਏਸੀ, klimatizácia, klíma, клима, клима уређај, kiyoyozi, ஏசி, ఏసీ, erkon, اے سی, ایئر کنڈیشنر
- hair dryer, hairdryer, blow dryer | 吹风机, ドライヤー, 헤어드라이어, sèche-cheveux, secador de pelo, secador de cabelo, مجفف
  شعر, ไดร์เป่าผม, máy sấy tóc, föhn, asciugacapelli, фен, saç kurutma makinesi, suszarka do włosów, हेयर ड्रायर,
  pengering rambut, hårtork, сешоар, assecador, eixugacabells, hårtørrer, føntørrer, હેર ડ્રાયર, fen, sušilo za
  kosu, हेअर ड्रायर, hårføner, føner, ਹੇਅਰ ਡਰਾਇਰ, fén, sušič vlasov, kikausha nywele, draya, ஹேர் டிரையர், హెయిర్
  డ్రైయర్, blower, ہیئر ڈرائر
- mixer, stand mixer, hand mixer | 电动打蛋器, ハンドミキサー, 반죽기, batteur, batidora, batedeira, خفاقة كهربائية, เครื่องผสมอาหาร,
  máy đánh trứng, rührgerät, sbattitore, миксер, mikser, mixer, मिक्सर, elvisp, batedora, røremaskine, håndmikser,
  મિક્સર, બીટર, बीटर, pengadun, kjøkkenmaskin, ਮਿਕਸਰ, šľahač, ručný mixér, miksa, kichanganyio, மிக்சர், பீட்டர்,
  మిక్సర్, బీటర్, مکسر, بیٹر
- air fryer, airfryer | 空气炸锅, ノンフライヤー, 에어프라이어, friteuse à air, freidora de aire, fritadeira elétrica, قلاية هوائية,
  หม้อทอดไร้น้ํามัน, nồi chiên không dầu, heißluftfritteuse, friggitrice ad aria, аэрогриль, hava fritözü, airfryer,
  frytkownica beztłuszczowa, एयर फ्रायर, penggoreng udara, varmluftsfritös, еър фрайър, фритюрник с горещ въздух,
  fregidora d'aire, એર ફ્રાયર, friteza na vrući zrak, friteza, एअर फ्रायर, ਏਅਰ ਫਰਾਇਰ, teplovzdušná fritéza, fritéza,
  фритеза на врући ваздух, фритеза, kikaango cha hewa, ஏர் ஃப்ரையர், ఎయిర్ ఫ్రైయర్, ایئر فرائر
- printer | 打印机, プリンター, 프린터, imprimante, impresora, impressora, طابعة, เครื่องพิมพ์, máy in, drucker, stampante,
  принтер, yazıcı, printer, drukarka, प्रिंटर, pencetak, skrivare, પ્રિન્ટર, pisač, skriver, ਪ੍ਰਿੰਟਰ, tlačiareň,
  штампач, printa, kichapishi, பிரிண்டர், ప్రింటర్, پرنٹر
- speaker, loudspeaker | 音箱, スピーカー, 스피커, enceinte, altavoz, caixa de som, مكبر صوت, ลําโพง, loa, lautsprecher,
  altoparlante, колонка, hoparlör, luidspreker, głośnik, स्पीकर, pengeras suara, högtalare, тонколона, altaveu,
  højttaler, højtaler, સ્પીકર, zvučnik, pembesar suara, høyttaler, ਸਪੀਕਰ, reproduktor, reprák, звучник, spika,
  kipaza sauti, ஸ்பீக்கர், ஒலிபெருக்கி, స్పీకర్, ispiker, اسپیکر
verb:
- open, pull open, slide open, open up, pull out, slide out | 打开, 拉开, 开, 開けて, 開けてください, 開いて, 열어, 열어줘, 여세요, 열고,
  ouvre, ouvrez, ouvrir, abre, abra, abrir, افتح, افتحي, เปิด, เปิดออก, mở, mở ra, öffne, öffnen, aufmachen, apri,
  apra, aprite, открой, откройте, выдвини, aç, açın, açar mısın, open, openen, openmaken, otwórz, otworzyć, खोलो,
  खोलें, खोलिए, खोल, buka, bukalah, bukakan, öppna, dra ut, відкрий, відчини, otevři, odemkni, άνοιξε, ξεκλείδωσε,
  פתח, תפתח, פתחי, باز کن, avaa, nyisd ki, deschide, descuie, খোলো, খুলুন, খুলে দাও, auf, отвори, отворете, отвориш,
  obre, obri, obrir, åbn, åbne, luk op, ખોલ, ખોલો, ખોલી દો, otvori, otvorite, otvoriti, उघड, उघडा, उघडून, åpne,
  lukk opp, trekk ut, ਖੋਲ੍ਹ, ਖੋਲ੍ਹੋ, ਖੋਲ੍ਹ ਦਿਓ, otvor, otvorte, otvoriť, отворите, fungua, fungueni, ufungue,
  திற, திறங்கள், திறக்கவும், తెరువు, తెరవండి, ఓపెన్ చెయ్యి, buksan, pakibuksan, pakibukas, کھولو, کھولیں, کھول
  دو, افتحوا, খোল, otevřete, vysuň, vysuňte, mach auf, zieh auf, ανοίξτε, ανοίξεις, abrí, ábreme, باز کنید, وا
  کن, بازش کن, avatkaa, aukaise, vedä auki, entrouvre, תפתחי, खोल दो, nyissa ki, húzd ki, nyisd, bukain, spalanca,
  あけて, 開けろ, opendoen, trek open, otwórzcie, wysuń, uchyl, abram, deschideți, desfă, выдвиньте, öppna upp, ดึงเปิด,
  แง้ม, açsana, відкрийте, відчиніть, kéo mở, 打開, 拉開
- close, shut, push shut, push closed | 关上, 关闭, 合上, 关, 閉めて, 閉めてください, 閉じて, 닫아, 닫아줘, 닫으세요, 닫고, ferme, fermez, referme,
  fermer, cierra, cierre, cerrar, fecha, feche, fechar, أغلق, اغلق, أغلقي, اقفل, ปิด, ปิดให้สนิท, đóng, đóng lại,
  khép, schließe, schließ, schließen, zumachen, chiudi, chiuda, chiudete, закрой, закройте, задвинь, kapat, kapatın,
  kapa, sluit, sluiten, dichtdoen, zamknij, zamknąć, बंद करो, बंद करें, बंद कीजिए, tutup, tutuplah, tutupkan,
  stäng, skjut igen, закрий, зачини, zavři, zamkni, κλείσε, κλείδωσε, סגור, תסגור, סגרי, ببند, ببندید, sulje,
  lukitse, csukd be, zárd be, închide, încuie, বন্ধ করো, বন্ধ করুন, zu, dicht, richiudi, затвори, затворете, затвориш,
  tanca, tanqui, tancar, luk, lukke, બંધ કર, બંધ કરો, બંધ કરી દો, zatvori, zatvorite, zatvoriti, बंद कर, बंद करा,
  बंद करून, lukk, steng, ਬੰਦ ਕਰ, ਬੰਦ ਕਰੋ, ਬੰਦ ਕਰ ਦਿਓ, zatvor, zatvorte, zavri, затворите, funga, fungeni, ufunge,
  மூடு, மூடுங்கள், மூடவும், మూయి, మూసేయి, మూయండి, isara, pakisara, sarhan, بند کرو, بند کریں, بند کر دو, سكر,
  اقفلي, বন্ধ কর, আটকে দাও, zavřete, zabouchni, dovři, mach zu, κλείστε, κλείσεις, cerrá, ciérrame, ببندش, ببندین,
  sulkekaa, laita kiinni, työnnä kiinni, refermez, תסגרי, बंद कर दो, csukja be, told be, tutupin, しめて, 閉めろ, doe
  dicht, duw dicht, zamknijcie, domknij, zatrzaśnij, fechem, închideți, захлопни, stäng igen, skjut in, งับ, ดันปิด,
  kapatır mısın, закрийте, зачиніть, đậy, 關上, 闔上
- turn on, switch on, power on, start, activate, light, ignite, fire up, power up, get going | 打开, 开启, 启动, 点燃,
  つけて, つけてください, 点けて, オンにして, 켜, 켜줘, 켜세요, 켜고, allume, allumez, allumer, enciende, encienda, prende, encender, liga,
  ligue, acenda, ligar, شغل, شغلي, أشعل, เปิด, เปิดเครื่อง, จุดไฟ, bật, bật lên, khởi động, schalte ein, einschalten,
  anschalten, anmachen, accendi, accenda, accendete, включи, включите, зажги, aç, açın, çalıştır, yak, zet aan,
  aanzetten, inschakelen, włącz, włączyć, zapal, चालू करो, चालू करें, चालू कीजिए, जलाओ, nyalakan, hidupkan, aktifkan,
  sätt på, slå på, tänd, starta, увімкни, ввімкни, запали, zapni, rozsviť, spusť, άναψε, ενεργοποίησε, הדלק, תדליק,
  הפעל, روشن کن, فعال کن, käynnistä, sytytä, laita päälle, kapcsold be, kapcsold fel, indítsd el, pornește, aprinde,
  চালু করো, জ্বালাও, ein, an, aan, включете, светни, encén, engega, encendre, engegar, tænd, tænde, ચાલુ કર, ચાલુ
  કરો, ચાલુ કરી દો, સળગાવો, uključi, uključite, upali, चालू कर, चालू करा, सुरू कर, सुरू करा, पेटव, pasang, skru
  på, tenn, ਚਾਲੂ ਕਰ, ਚਾਲੂ ਕਰੋ, ਚਲਾਓ, ਜਗਾਓ, ਆਨ ਕਰੋ, zapnite, zasvieť, укључи, укључите, упали, washa, washeni,
  uwashe, ஆன் செய், ஆன் பண்ணு, இயக்கு, ఆన్ చేయి, ఆన్ చేయండి, వెలిగించు, i-on, sindihan, paandarin, آن کرو, آن
  کریں, آن کر دو, چلاؤ, جلاؤ, چالو کرو, ولع, চালু করুন, অন করো, zapněte, pusť, mach an, schalt ein, ανάψτε, βάλε
  μπρος, prenda, روشن کنید, روشنش کن, kytke päälle, mets en marche, démarre, תדליקי, תפעיל, ऑन करो, चलाओ, kapcsolja
  be, gyújtsd meg, nyalain, hidupin, avvia, attiva, 電源を入れて, 틀어, doe aan, schakel in, załącz, odpal, acende, porniți,
  aprindeți, вруби, เปิดสวิตช์, ติดไฟ, çalıştırın, увімкніть, châm lửa, 開啟, 点着
- turn off, switch off, power off, shut off, deactivate, extinguish, put out, power down | 关掉, 关闭, 熄灭, 关, 消して,
  消してください, オフにして, 꺼, 꺼줘, 끄세요, 끄고, éteins, éteignez, éteindre, apaga, apague, apagar, desliga, desligue, desligar,
  أطفئ, اطفئ, أطفئي, ปิด, ปิดเครื่อง, ดับ, tắt, tắt đi, schalte aus, ausschalten, abschalten, ausmachen, spegni,
  spenga, spegnete, выключи, выключите, погаси, kapat, kapatın, söndür, zet uit, uitzetten, uitschakelen, wyłącz,
  wyłączyć, zgaś, बंद करो, बंद करें, बंद कीजिए, बुझाओ, matikan, padamkan, stäng av, slå av, släck, вимкни, vypni,
  zhasni, σβήσε, απενεργοποίησε, כבה, תכבה, خاموش کن, غیرفعال کن, sammuta, laita pois päältä, kapcsold ki, kapcsold
  le, oltsd el, stinge, dezactivează, নেভাও, নিভিয়ে দাও, অফ করো, aus, uit, изключи, изключете, изгаси, apagui,
  sluk, slukke, બંધ કર, બંધ કરો, બંધ કરી દો, ઓલવો, ઓફ કરો, isključi, isključite, ugasi, बंद कर, बंद करा, विझव,
  विझवा, ऑफ कर, padam, skru av, slukk, ਬੰਦ ਕਰ, ਬੰਦ ਕਰੋ, ਬੰਦ ਕਰ ਦਿਓ, ਬੁਝਾਓ, ਆਫ਼ ਕਰੋ, vypnite, искључи, искључите,
  угаси, zima, zimeni, uzime, அணை, ஆஃப் செய், ஆஃப் பண்ணு, ఆఫ్ చేయి, ఆఫ్ చేయండి, ఆర్పు, patayin, pakipatay, i-off,
  آف کرو, آف کریں, بجھاؤ, بجھا دو, بند کرو, بند کریں, بند کر دو, اطفي, طفي, বন্ধ করো, vypněte, zhasněte, mach
  aus, schalt aus, σβήστε, σβήσεις, apagá, desactiva, خاموش کنید, خاموشش کن, sammuttakaa, kytke pois, désactive,
  כבי, תכבי, ऑफ करो, बुझा दो, kapcsolja ki, zárd el, matiin, spengi, disattiva, けして, 電源を切って, doe uit, schakel
  uit, wyłączcie, stingeți, выруби, ปิดสวิตช์, ดับไฟ, söndürün, kapa, вимкніть, виключи, ngắt, dập tắt, 關掉, 关了
- push, slide, shove, nudge, scoot | 推, 推动, 推到, 押して, 押してください, 滑らせて, 밀어, 밀어줘, 미세요, pousse, poussez, fais glisser,
  empuja, empuje, desliza, empurra, empurre, deslize, ادفع, ادفعي, ดัน, ผลัก, เลื่อน, đẩy, trượt, schiebe, schieb,
  schieben, spingi, spinga, fai scivolare, толкни, подвинь, подвиньте, сдвинь, it, itin, ittir, kaydır, duw, duwen,
  schuif, popchnij, pchnij, przesuń, przesunąć, धकेलो, धकेलें, धकेलिए, खिसकाओ, dorong, doronglah, geser, skjut,
  knuffa, putta, штовхни, посунь, підштовхни, zatlač, posuň, postrč, σπρώξε, דחוף, תדחוף, هل بده, سر بده, työnnä,
  liu'uta, told, csúsztasd, împinge, glisează, ঠেলো, ধাক্কা দাও, бутни, бутнете, плъзни, empeny, empènyer, fes
  lliscar, skub, skubbe, ધકેલ, ધકેલો, ધક્કો મારો, સરકાવો, gurni, gurnite, poguraj, ढकल, ढकला, सरकव, सरकवा, tolak,
  tolakkan, sorong, skyv, skyve, dytt, ਧੱਕ, ਧੱਕੋ, ਧੱਕਾ ਦਿਓ, ਖਿਸਕਾਓ, potlač, potlačte, гурни, гурните, погурај,
  sukuma, sukumeni, usukume, தள்ளு, தள்ளுங்கள், தள்ளவும், నెట్టు, నెట్టండి, తొయ్యి, itulak, pakitulak, iusog,
  دھکیلو, دھکیلیں, دھکا دو, کھسکاؤ, زق, دز, ঠেলুন, ঠেলে দাও, posuňte, schubs, σπρώξτε, σπρώξεις, empujá, هل بدهید,
  هل بدید, työntäkää, tönäise, faites glisser, דחפי, תדחפי, धक्का दो, सरकाओ, tolja, lökd, dorongin, geserin, fai
  scorrere, ずらして, 押しやって, 밀고, verschuif, schuiven, dosuń, împingeți, толкните, подтолкни, fös, เข็น, штовхніть,
  đùn, xô, đẩy nhẹ, 推動, 推一下
- pull, drag, tug, tow | 拉, 拖, 引いて, 引っ張って, 당겨, 끌어, tire, tirez, jala, arrastra, puxe, puxa, اسحب, ดึง, ลาก, kéo,
  ziehe, zieh, tira, trascina, потяни, тяни, çek, sürükle, trek, sleep, pociągnij, ciągnij, खींचो, खींचें, tarik,
  seret, dra, потягни, тягни, zatáhni, táhni, přitáhni, τράβηξε, τράβα, משוך, תמשוך, גרור, بکش, vedä, raahaa,
  húzd, húzd meg, trage, টানো, টানুন, дръпни, дръпнете, издърпай, estira, estirar, arrossega, træk, trække, hiv,
  ખેંચ, ખેંચો, povuci, povucite, vuci, ओढ, ओढा, खेच, tariklah, trekk, trekke, ਖਿੱਚ, ਖਿੱਚੋ, ਘਸੀਟੋ, potiahni, potiahnite,
  ťahaj, повуци, повуците, вуци, vuta, buruta, uvute, இழு, இழுங்கள், இழுக்கவும், లాగు, లాగండి, hilahin, pakihila,
  hatakin, کھینچو, کھینچیں, گھسیٹو, اسحبي, شد, جر, টেনে আনো, টান দাও, zatáhněte, ziehen sie, τραβήξτε, σύρε, jale,
  tira de, بکشید, بکشش, vetäkää, kisko, traîne, תמשכי, תגרור, खींचिए, खींच लो, घसीटो, húzza, vonszold, tiri, trascini,
  ひっぱって, 引き寄せて, 당기세요, 잡아당겨, slepen, przyciągnij, przeciągnij, arrasta, arraste, trageți, târăște, потяните, подтяни,
  тащи, släpa, ชัก, çekin, çeker misin, потягніть, підтягни, lôi, giật, kéo lê, 拽, 拉一下
- press, hit, tap, push down | 按, 按下, 押して, 押し下げて, 눌러, 누르세요, appuie, appuyez, presiona, pulsa, pressione, aperte,
  اضغط, กด, nhấn, ấn, drücke, drück, premi, нажми, нажмите, bas, bastır, druk, naciśnij, wciśnij, दबाओ, दबाएं,
  tekan, pencet, tryck, натисни, притисни, stiskni, zmáčkni, πάτησε, πάτα, πίεσε, לחץ, תלחץ, فشار بده, paina,
  napauta, nyomd meg, nyomd le, apasă, চাপো, টেপো, চাপ দাও, натиснете, натиснеш, prem, prémer, pitja, tryk, trykke,
  દબાવ, દબાવો, pritisni, pritisnite, stisni, दाब, दाबा, tekankan, picit, trykk, ਦਬਾ, ਦਬਾਓ, ਦੱਬੋ, stlač, stlačte,
  stlačiť, притисните, стисни, bonyeza, bofya, ubonyeze, அழுத்து, அழுத்துங்கள், அழுத்தவும், నొక్కు, నొక్కండి,
  pindutin, pakipindot, diinan, دباؤ, دبائیں, دبا دو, اضغطي, دوس, اكبس, টিপুন, zmáčkněte, stiskněte, betätige,
  drücken sie, πατήστε, aprieta, oprime, فشار دهید, فشار بدید, بزن, painakaa, presse, enfonce, לחצי, תלחצי, दबाइए,
  दबा दो, nyomja meg, nyomd, teken, prema, schiaccia, pigia, タップして, ポチッとして, 눌러줘, 누르고, indrukken, druk in, tik,
  przyciśnij, aperta, prime, apăsați, presează, надави, жми, tryck på, tryck ner, จิ้ม, แตะ, กดลง, basın, basar
  mısın, натисніть, тисни, bấm, đè, 摁, 按一下
- remove, take out, take off, take away, pull out, unload, clear away | 拿出, 取出, 拿走, 移除, 取り出して, 取り出してください, 取り除いて,
  どけて, 꺼내, 꺼내줘, 꺼내세요, 치워, enlève, enlevez, retire, retirez, sors, saca, saque, quita, retira, remova, remove,
  أخرج, أخرجي, أزل, เอาออก, นําออก, หยิบออก, lấy ra, bỏ ra, gỡ, entferne, entfernen, herausnehmen, nimm heraus,
  togli, tolga, rimuovi, tira fuori, убери, уберите, вынь, достань, çıkar, çıkarın, çıkart, verwijder, verwijderen,
  haal uit, haal weg, wyjmij, wyjąć, usuń, zdejmij, निकालो, निकालें, हटाओ, हटाइए, keluarkan, singkirkan, lepaskan,
  ta bort, ta ut, avlägsna, вийми, зніми, прибери, vyndej, sundej, odstraň, βγάλε, αφαίρεσε, הוצא, תוציא, הסר,
  دربیاور, خارج کن, بیرون بیاور, poista, ota pois, vedd ki, vedd le, távolítsd el, scoate, îndepărtează, বের করো,
  সরিয়ে ফেলো, извади, извадете, махни, treu, treure, fjern, fjerne, tag ud, કાઢ, કાઢો, કાઢીને, હટાવો, izvadi,
  izvadite, makni, काढ, काढा, काढून, tanggalkan, ਕੱਢ, ਕੱਢੋ, ਕੱਢ ਕੇ, ਹਟਾਓ, vyber, vyberte, odstráň, извадите, склони,
  ondoa, toa, uondoe, அகற்று, நீக்கு, வெளியே எடு, తీసేయి, తొలగించు, బయటకు తీయి, alisin, tanggalin, ilabas, pakitanggal,
  نکالو, نکالیں, نکال کر, ہٹاؤ, طلع, شيل, বের করুন, বার করো, vyndejte, vytáhni, rausnehmen, nimm raus, wegnehmen,
  βγάλτε, αφαιρέστε, دربیار, در بیار, بیرون بیار, poistakaa, ota ulos, תוציאי, תוריד, निकालिए, हटा दो, vegye ki,
  keluarin, leva, 出して, 外して, 빼, weghalen, uithalen, wyciągnij, zabierz, tira, tire, scoateți, înlătură, выньте,
  вытащи, plocka bort, plocka ur, ถอด, çıkarır mısın, вийміть, витягни, дістань, dọn đi, 拿掉
- stack, pile | 叠放, 堆叠, 重ねて, 積んで, 쌓아, 포개, empile, empilez, apila, apile, empilhe, empilha, كدس, ซ้อน, xếp chồng,
  chồng lên, staple, stapeln, impila, сложи стопкой, istifle, üst üste koy, stapel, ułóż w stos, ढेर लगाओ, tumpuk,
  stapla, склади стосом, склади в стопку, naskládej, navrš, στοίβαξε, תערום, روی هم بچین, روی هم بگذار, pinoa,
  kasaa, rakd egymásra, halmozd, stivuiește, স্তূপ করো, গাদা করো, натрупай, натрупайте, струпай, apili, apilar,
  stabl, stable, થપ્પી કર, થપ્પી કરો, ખડકો, naslaži, naslažite, naslagati, रच, रचा, एकावर एक ठेव, tindankan, tindan,
  susun bertindih, ਚਿਣ, ਚਿਣੋ, ਢੇਰ ਲਾਓ, naskladaj, naskladajte, наслажи, наслажите, наслажеш, rundika, pandanisha,
  bebanisha, அடுக்கு, அடுக்குங்கள், அடுக்கவும், పేర్చు, పేర్చండి, pagpatung-patungin, isalansan, pagpatungin,
  ڈھیر لگاؤ, ڈھیر لگائیں, اوپر تلے رکھو, كدسي, رص, ستف, থাক করে রাখো, naskládejte, dej na sebe, stapele, aufstapeln,
  στοιβάξτε, στοιβάξεις, amontona, رو هم بذار, pinotkaa, superpose, ערום, תערמי, एक के ऊपर एक रखो, थप्पी लगाओ,
  tedd egymásra, tornyozd, tumpukkan, susun, tumpukin, impili, accatasta, sovrapponi, 積み重ねて, かさねて, 쌓으세요, 겹쳐, opstapelen,
  stapel op, ułóż jeden na drugim, spiętrz, amontoa, stivuiți, suprapune, сложите стопкой, сложи в стопку, поставь
  друг на друга, trava, วางซ้อน, เรียงซ้อน, กอง, üst üste diz, yığ, складіть стосом, постав один на одного, chồng,
  chất lên, 叠, 疊, 摞, 堆起来
- pour, tip, empty | 倒, 倒入, 注いで, 부어, 따라줘, verse, versez, vierte, vacía, despeje, derrame, اسكب, صب, เท, ริน, đổ,
  rót, gieße, schütte, versa, svuota, налей, вылей, dök, boşalt, giet, schenk, wlej, wylej, उड़ेलो, उंडेलो, tuang,
  tuangkan, häll, töm, налий, вилий, висип, nalij, vylij, vysyp, χύσε, άδειασε, מזוג, שפוך, רוקן, بریز, خالی کن,
  kaada, tyhjennä, öntsd, ürítsd ki, toarnă, golește, ঢালো, খালি করো, налейте, изсипи, aboca, abocar, buida, hæld,
  hælde, tøm, રેડ, રેડો, ઠાલવો, ulij, ulijte, izlij, ओत, ओता, curahkan, hell, helle, ਡੋਲ੍ਹ, ਡੋਲ੍ਹੋ, ਉਲੱਦੋ, nalej,
  nalejte, сипај, сипајте, излиј, mimina, mwaga, umimine, ஊற்று, ஊற்றுங்கள், ஊத்து, పోయి, పొయ్యి, పోయండి, ibuhos,
  pakibuhos, isalin, انڈیلو, انڈیلیں, انڈیل دو, صبي, فرغ, ঢালুন, ঢেলে দাও, nalijte, nasyp, gieß, schütt, kipp,
  einschenken, αδειάστε, χύστε, vierta, vacíe, بریزید, kaatakaa, kippaa, vide, videz, תשפוך, תמזוג, תרוקן, खाली
  करो, उड़ेल दो, töltsd, öntse, tuangin, kosongkan, versi, vuota, ついで, そそいで, 流し込んで, 부으세요, 따라, 쏟아, kieper, inschenken,
  wsyp, despeja, verte, esvazie, turnați, varsă, высыпь, häll upp, เทออก, ราด, dökün, boşaltın, налийте, trút,
  dốc, 倒出, 倒掉
- fill | 装满, 填满, 満たして, 채워, remplis, remplissez, llena, llene, encha, enche, املأ, เติม, đổ đầy, làm đầy, fülle,
  füll, riempi, наполни, doldur, vul, napełnij, भरो, भरें, isi, penuhi, fyll, наповни, заповни, naplň, γέμισε,
  תמלא, מלאי, پر کن, täytä, töltsd meg, töltsd tele, umple, ভরো, ভর্তি করো, напълни, напълнете, omple, ompli,
  omplir, fyld, fylde, ભર, ભરો, ભરી દો, napuni, napunite, napuniti, भर, भरा, isikan, penuhkan, fylle, ਭਰ, ਭਰੋ,
  naplňte, naplniť, напуни, напуните, jaza, jazeni, ujaze, நிரப்பு, நிரப்புங்கள், நிரப்பவும், నింపు, నింపండి,
  punuin, punan, pakipuno, بھرو, بھریں, بھر دو
- wipe, clean, dust, scrub | 擦, 清洁, 拭いて, 掃除して, 닦아, 청소해, essuie, nettoie, limpia, limpie, limpe, limpa, امسح, نظف,
  เช็ด, ทําความสะอาด, lau, chùi, wische, putze, pulisci, strofina, протри, вытри, sil, temizle, veeg af, maak
  schoon, wytrzyj, wyczyść, पोंछो, साफ करो, lap, bersihkan, torka av, rengör, витри, почисти, utři, otři, vyčisti,
  σκούπισε, καθάρισε, נגב, נקה, پاک کن, تمیز کن, pyyhi, puhdista, töröld le, tisztítsd meg, șterge, curăță, মোছো,
  পরিষ্কার করো, избърши, избършете, neteja, netejar, frega, tør af, rengør, rengøre, લૂછ, લૂછો, સાફ કર, સાફ કરો,
  obriši, obrišite, očisti, पूस, पुसा, साफ कर, साफ करा, gosok, tørk av, rengjør, rengjøre, ਪੂੰਝ, ਪੂੰਝੋ, ਸਾਫ਼ ਕਰ,
  ਸਾਫ਼ ਕਰੋ, utri, utrite, обриши, обришите, очисти, futa, pangusa, safisha, துடை, துடையுங்கள், சுத்தம் செய், తుడువు,
  తుడవండి, శుభ్రం చేయి, punasan, pakipunasan, linisin, پونچھو, پونچھیں, صاف کرو, صاف کریں
- wash, rinse | 洗, 冲洗, 洗って, すすいで, 씻어, 헹궈, lave, rince, lava, enjuaga, enxágue, اغسل, اشطف, ล้าง, ซัก, rửa, giặt,
  wasche, spüle, sciacqua, помой, вымой, yıka, durula, was af, spoel, umyj, opłucz, धोओ, धोएं, cuci, bilas, tvätta,
  diska, помий, вимий, сполосни, opláchni, vyper, πλύνε, ξέπλυνε, שטוף, רחץ, بشوی, بشور, آب بکش, pese, huuhtele,
  mosd meg, mosd el, öblítsd le, spală, clătește, ধোও, ধুয়ে ফেলো, измий, измийте, изплакни, renta, rentar, esbandeix,
  vask, vaske, skyl, ધો, ધોઈ નાખો, ધુઓ, operi, operite, isperi, धू, धुवा, विसळ, basuh, skyll, ਧੋ, ਧੋਵੋ, ਧੋ ਦਿਓ,
  umy, umyte, опери, оперите, испери, osha, suuza, fua, கழுவு, கழுவுங்கள், துவை, కడుగు, కడగండి, ఉతుకు, hugasan,
  labhan, banlawan, دھوؤ, دھوئیں, دھو دو
- dry | 擦干, 晾干, 乾かして, 말려, sèche, séchez, seca, seque, جفف, ทําให้แห้ง, ตาก, làm khô, sấy, trockne, asciuga, высуши,
  kurut, kurula, droog, wysusz, सुखाओ, keringkan, torka, висуши, просуши, usuš, osuš, στέγνωσε, ייבש, תייבש, خشک
  کن, kuivaa, szárítsd meg, usucă, শুকাও, শুকিয়ে নাও, изсуши, изсушете, подсуши, eixuga, asseca, eixugar, tør,
  tørre, સૂકવ, સૂકવો, osuši, osušite, वाळव, वाळवा, सुकव, jemur, tørk, tørke, ਸੁਕਾ, ਸੁਕਾਓ, osušte, vysuš, осуши,
  осушите, kausha, anika, ukaushe, உலர்த்து, காய வை, காயவை, ఆరబెట్టు, ఆరబెట్టండి, ఎండబెట్టు, patuyuin, tuyuin,
  pakituyo, سکھاؤ, سکھائیں, خشک کرو
- sweep | 扫, 打扫, 掃いて, 쓸어, balaie, balayez, barre, barra o chão, varra, varre, اكنس, กวาด, quét, fege, kehre, spazza,
  подмети, süpür, veeg, zamieć, झाड़ू लगाओ, sapu, sopa upp, підмети, змети, zameť, σάρωσε, טאטא, תטאטא, جارو کن,
  lakaise, söpörd fel, söpörd össze, mătură, ঝাড়ু দাও, ঝাঁট দাও, измети, изметете, помети, escombra, escombri,
  escombrar, fej, feje, ઝાડુ માર, ઝાડુ મારો, કચરો વાળો, pometi, pometite, झाडून घे, झाडा, झाडू मार, sapukan, fei,
  feie, ਝਾੜੂ ਲਾ, ਝਾੜੂ ਲਾਓ, ਹੂੰਝੋ, pozametaj, pozametajte, пометите, fagia, ufagie, பெருக்கு, பெருக்குங்கள், கூட்டு,
  ఊడ్చు, ఊడవండి, చిమ్ము, walisin, walisan, pakiwalis, جھاڑو دو, جھاڑو لگاؤ, جھاڑو لگائیں
- fold | 折叠, 折, 畳んで, たたんで, 접어, 개어, plie, pliez, dobla, pliega, dobre, dobra, اطو, พับ, gấp, falte, piega, сложи,
  сверни, katla, vouw, złóż, मोड़ो, तह करो, lipat, vik, згорни, зігни, slož, přelož, δίπλωσε, קפל, תקפל, تا کن,
  taita, viikkaa, hajtsd össze, hajtogasd össze, împăturește, pliază, ভাঁজ করো, сгъни, сгънете, plega, doblega,
  plegar, folde, ગડી કર, ગડી કરો, વાળો, presavij, presavijte, složi, घडी घाल, घडी घाला, घडी कर, lipatkan, brett,
  brette, ਤਹਿ ਕਰ, ਤਹਿ ਕਰੋ, ਤਹਿ ਲਾਓ, poskladaj, poskladajte, zlož, пресавиј, пресавијте, kunja, ukunje, மடி, மடியுங்கள்,
  மடித்து வை, మడతపెట్టు, మడతపెట్టండి, మడువు, tiklupin, itupi, pakitupi, تہہ کرو, تہہ کریں, تہہ کر دو
- unfold, spread | 展开, 摊开, 広げて, 펼쳐, 펴, déplie, étale, desdobla, extiende, desdobre, estenda, افرد, คลี่, กาง,
  trải, entfalte, breite aus, dispiega, stendi, разверни, расстели, yay, vouw open, spreid, rozłóż, फैलाओ, bentangkan,
  vik upp, bred ut, розгорни, розстели, rozlož, rozprostři, ξεδίπλωσε, άπλωσε, פרוש, תפרוש, پهن کن, levitä, taita
  auki, hajtsd szét, terítsd ki, despăturește, întinde, ভাঁজ খোলো, বিছাও, разгъни, разгънете, разстели, desplega,
  desplegar, estén, fold ud, folde ud, bred ud, પાથર, પાથરો, ફેલાવો, raširi, raširite, rasklopi, उलगड, उलगडा,
  पसर, bentang, buka lipatan, brett ut, brette ut, fold ut, ਵਿਛਾ, ਵਿਛਾਓ, ਫੈਲਾਓ, rozložte, rozprestri, рашири,
  раширите, расклопи, kunjua, tandaza, tandika, விரி, விரியுங்கள், விரிக்கவும், విప్పు, విప్పండి, పరచు, iladlad,
  ilatag, pakilatag, پھیلاؤ, پھیلائیں, بچھاؤ
- hang, hang up | 挂, 挂起, 掛けて, 吊るして, 걸어, 매달아, accroche, suspends, cuelga, cuelgue, pendure, pendura, علق, แขวน,
  treo, hänge, häng, appendi, повесь, asın, hang, powieś, टांगो, लटकाओ, gantung, gantungkan, повісь, підвісь,
  pověs, zavěs, κρέμασε, תלה, תתלה, آویزان کن, ripusta, akaszd, akaszd fel, agață, atârnă, ঝোলাও, টাঙাও, закачи,
  закачете, окачи, penja, pengi, penjar, hæng, hænge, લટકાવ, લટકાવો, ટીંગાડો, objesi, objesite, okači, टांग, टांगा,
  अडकव, sangkut, heng, henge, ਟੰਗ, ਟੰਗੋ, ਲਟਕਾਓ, zaves, zaveste, zavesiť, окачите, обеси, tundika, ning'iniza,
  utundike, தொங்கவிடு, மாட்டு, மாட்டுங்கள், తగిలించు, తగిలించండి, వేలాడదీయి, isabit, pakisabit, isampay, لٹکاؤ,
  لٹکائیں, ٹانگ دو
- throw, toss, hurl | 扔, 抛, 投げて, 던져, lance, lancez, lanza, arroja, jogue, atire, ارم, اقذف, โยน, ขว้าง, ném, quăng,
  wirf, werfen, lancia, брось, кинь, fırlat, gooi, werp, rzuć, फेंको, फेंकें, lempar, lemparkan, kasta, жбурни,
  hoď, πέτα, ρίξε, זרוק, תזרוק, پرت کن, پرتاب کن, heitä, viskaa, dobd, hajítsd, aruncă, ছোড়ো, ছুড়ে দাও, хвърли,
  хвърлете, метни, llança, llançar, tira, kast, kaste, ફેંક, ફેંકો, baci, bacite, dobaci, फेक, फेका, baling, campak,
  hiv, ਸੁੱਟ, ਸੁੱਟੋ, ਉਛਾਲੋ, hoďte, hodiť, баци, баците, добаци, rusha, urushe, எறி, வீசு, வீசுங்கள், విసురు, విసరండి,
  విసిరేయి, ihagis, ibato, pakihagis, پھینکو, پھینکیں, اچھالو
- throw away, discard, dispose of | 扔掉, 丢掉, 捨てて, 버려, jette, jetez, desecha, tira a la basura, jogue fora, descarte,
  تخلص من, ทิ้ง, vứt, vứt bỏ, wirf weg, entsorge, butta, getta, выбрось, выкинь, çöpe at, gooi weg, weggooien,
  wyrzuć, फेंक दो, buang, släng, kasta bort, викинь, vyhoď, zahoď, πέταξε, ξεφορτώσου, השלך, זרוק לפח, دور بینداز,
  دور بریز, heitä pois, hävitä, dobd ki, aruncă la gunoi, ফেলে দাও, изхвърли, изхвърлете, llença, llençar, descarta,
  smid ud, smide ud, kassér, ફેંકી દે, ફેંકી દો, baci, bacite, izbaci, फेकून दे, फेकून द्या, टाकून दे, buangkan,
  kast bort, kaste bort, kasser, ਸੁੱਟ ਦੇ, ਸੁੱਟ ਦਿਓ, vyhoďte, баци, баците, избаци, tupa, tupeni, utupe, தூக்கிப்
  போடு, தூக்கி எறி, அப்புறப்படுத்து, పారేయి, పారేయండి, పడేయి, itapon, pakitapon, پھینک دو, پھینک دیں, ضائع کرو
- give, hand, pass, hand over | 递, 递给, 渡して, 건네, 건네줘, donne, passe, dame, entrega, pásame, dê, entregue, أعط, ناولني,
  ส่ง, ยื่น, đưa, trao, gib, reiche, dammi, passami, дай, передай, ver, uzat, geef, daj, podaj, दे दो, पकड़ाओ,
  berikan, serahkan, ge, räck, подай, podej, předej, δώσε, תן, תני, הגש, بده, تحویل بده, anna, ojenna, add ide,
  add oda, add át, dă, dă-mi, înmânează, দাও, দিন, дайте, dona, dona'm, passa'm, donar, giv, ræk, આપ, આપો, આપી
  દો, dajte, dodaj, दे, द्या, beri, bagi, hulurkan, gi, rekk, rekke, ਦੇ ਦੇ, ਦਿਓ, ਫੜਾ, ਫੜਾਓ, podajte, daj mi, дај,
  дајте, додај, nipe, mpe, kabidhi, கொடு, கொடுங்கள், தா, ఇవ్వు, ఇవ్వండి, అందించు, ibigay, iabot, pakiabot, دو,
  دیں, دے دو, پکڑاؤ
- show, point at | 展示, 指向, 見せて, 指して, 보여줘, 가리켜, montre, montrez, muestra, señala, mostre, aponte, أرني, أشر, แสดง,
  ชี้, cho xem, chỉ vào, zeige, zeig, mostra, indica, покажи, укажи, göster, toon, wijs, pokaż, wskaż, दिखाओ,
  tunjukkan, perlihatkan, visa, peka, вкажи, ukaž, δείξε, הראה, תראה לי, הצבע על, نشان بده, اشاره کن, näytä, osoita,
  mutasd, mutass rá, arată, indică, দেখাও, দেখান, покажете, посочи, ensenya, assenyala, vis, vise, peg på, બતાવ,
  બતાવો, દેખાડો, pokaži, pokažite, दाखव, दाखवा, tunjuk, pek på, ਦਿਖਾ, ਦਿਖਾਓ, ਵਿਖਾਓ, ukáž, ukážte, покажите, onyesha,
  nionyeshe, onesha, காட்டு, காட்டுங்கள், காண்பி, చూపించు, చూపించండి, చూపు, ipakita, ituro, pakituro, دکھاؤ, دکھائیں,
  اشارہ کرو
- look at, inspect, check, examine, watch | 看, 检查, 見て, 確認して, 봐, 확인해, regarde, vérifie, mira, revisa, olhe, verifique,
  انظر, افحص, ดู, ตรวจสอบ, nhìn, kiểm tra, schau, prüfe, guarda, controlla, посмотри, проверь, bak, incele, kijk,
  controleer, spójrz, sprawdź, देखो, जांचो, lihat, periksa, titta, kontrollera, подивись, оглянь, перевір, podívej
  se, zkontroluj, prohlédni, κοίτα, κοίταξε, έλεγξε, הסתכל, בדוק, نگاه کن, بررسی کن, katso, tarkista, nézd meg,
  ellenőrizd, uită-te, privește, verifică, দেখো, পরীক্ষা করো, погледни, погледнете, провери, comprova, se på,
  kig på, tjek, જો, જુઓ, તપાસો, pogledaj, pogledajte, provjeri, बघ, बघा, पहा, तपास, tengok, sjekk, undersøk, ਦੇਖ,
  ਦੇਖੋ, ਵੇਖੋ, pozri, pozrite, skontroluj, погледај, погледајте, angalia, tazama, kagua, பார், பாருங்கள், சரிபார்,
  చూడు, చూడండి, పరిశీలించు, tingnan, tignan, suriin, دیکھو, دیکھیں, چیک کرو
- find, look for, search | 找, 寻找, 探して, 見つけて, 찾아, trouve, cherche, busca, encuentra, encontre, procure, ابحث, หา,
  ค้นหา, tìm, finde, suche, trova, найди, поищи, bul, vind, zoek, znajdź, poszukaj, ढूंढो, खोजो, cari, temukan,
  hitta, leta, знайди, пошукай, najdi, hledej, βρες, ψάξε, מצא, חפש, پیدا کن, جستجو کن, etsi, keresd meg, találd
  meg, găsește, caută, খোঁজো, খুঁজে বের করো, намери, намерете, потърси, troba, buscar, led efter, શોધ, શોધો, nađi,
  pronađite, potraži, शोध, शोधा, carikan, finn, finne, let etter, ਲੱਭ, ਲੱਭੋ, nájdi, nájdite, pohľadaj, нађи, пронађите,
  потражи, tafuta, utafute, nitafutie, தேடு, தேடுங்கள், கண்டுபிடி, వెతుకు, వెతకండి, కనుక్కో, hanapin, pakihanap,
  maghanap, ڈھونڈو, ڈھونڈیں, تلاش کرو
- count | 数一数, 清点, 数えて, 세어, compte, comptez, cuenta, conte, احسب, นับ, đếm, zähle, conta, посчитай, say, tel,
  policz, गिनो, hitung, räkna, порахуй, полічи, spočítej, μέτρα, καταμέτρησε, ספור, תספור, بشمار, laske montako,
  laske lukumäärä, számold meg, numără, গোনো, গণনা করো, преброй, пребройте, compta, compti, comptar, tæl, tælle,
  ગણ, ગણો, prebroji, prebrojite, izbroji, मोज, मोजा, kira, kirakan, tell, telle, ਗਿਣ, ਗਿਣੋ, spočítaj, spočítajte,
  преброј, пребројте, изброј, hesabu, uhesabu, எண்ணு, எண்ணுங்கள், లెక్కపెట్టు, లెక్కించు, లెక్కించండి, bilangin,
  pakibilang, گنو, گنیں
- weigh, measure | 称重, 测量, 量って, 測って, 무게를 재, 측정해, pèse, mesure, pesa, mide, pese, meça, زن, قس, ชั่ง, วัด, cân,
  đo, wiege, miss, misura, взвесь, измерь, tart, ölç, weeg, meet, zważ, zmierz, तौलो, मापो, timbang, ukur, väg,
  mät, зваж, виміряй, zvaž, změř, ζύγισε, שקול, מדוד, وزن کن, اندازه بگیر, punnitse, mittaa, mérd meg, mérd le,
  cântărește, măsoară, ওজন করো, মাপো, претегли, претеглете, измери, mesura, pesar, vej, veje, mål, વજન કર, વજન
  કરો, માપો, izvaži, izvažite, izmjeri, वजन कर, वजन करा, माप, sukat, vei, veie, ਤੋਲ, ਤੋਲੋ, ਮਾਪੋ, odváž, odvážte,
  odmeraj, измерите, извагај, pima, upime, எடை போடு, அள, அளவிடு, తూచు, కొలువు, కొలవండి, timbangin, sukatin, pakitimbang,
  تولو, تولیں, ناپو
- photograph | 拍照, 拍摄, 撮って, 撮影して, 사진 찍어, 촬영해, photographie, fotografía, fotografe, التقط صورة, ถ่ายรูป, chụp,
  chụp ảnh, fotografiere, fotografa, сфотографируй, fotoğrafını çek, fotografeer, sfotografuj, फोटो लो, potret,
  fotografera, сфотографуй, vyfoť, vyfotografuj, φωτογράφισε, צלם, תצלם, عکس بگیر, valokuvaa, ota kuva, fényképezd
  le, fotózd le, fotografiază, ছবি তোলো, снимай, снимайте, фотографирай, fotografia, fotografiar, fes una foto,
  fotografer, fotografere, tag et billede, ફોટો પાડ, ફોટો પાડો, fotografiraj, fotografirajte, slikaj, फोटो काढ,
  फोटो काढा, ambil gambar, tangkap gambar, ta bilde av, ਫੋਟੋ ਖਿੱਚ, ਫੋਟੋ ਖਿੱਚੋ, odfoť, odfoťte, odfotografuj, сликај,
  сликајте, фотографиши, piga picha, upige picha, போட்டோ எடு, படம் எடு, புகைப்படம் எடு, ఫోటో తీయి, ఫోటో తీయండి,
  kunan ng litrato, litratuhan, piktyuran, تصویر لو, تصویر لیں, تصویر کھینچو
- touch | 摸, 碰, 触って, 触れて, 만져, touche, touchez, toca, toque, المس, แตะ, สัมผัส, chạm, sờ, berühre, tocca, коснись,
  потрогай, dokun, raak aan, dotknij, छुओ, sentuh, rör vid, торкнись, доторкнись, dotkni se, sáhni, άγγιξε, גע,
  תיגע, لمس کن, دست بزن, kosketa, koske, érintsd meg, atinge, ছোঁও, স্পর্শ করো, докосни, докоснете, пипни, toqui,
  tocar, rør ved, røre ved, berør, અડ, અડો, અડકો, dodirni, dodirnite, dotakni, स्पर्श कर, स्पर्श करा, हात लाव,
  sentuhlah, berøre, ਛੂਹ, ਛੂਹੋ, ਹੱਥ ਲਾਓ, dotkni sa, dotknite sa, додирни, додирните, gusa, uguse, தொடு, தொடுங்கள்,
  தொடவும், తాకు, తాకండి, ముట్టుకో, hipuin, salatin, چھوؤ, چھوئیں, ہاتھ لگاؤ
- hold, keep hold of | 拿着, 握住, 持っていて, 握って, 들고 있어, 잡고 있어, tiens, tenez, sostén, sujeta, segure, segura, أمسك, ถือ,
  giữ, halte, festhalten, tieni, reggi, держи, подержи, tut, houd vast, vasthouden, trzymaj, przytrzymaj, पकड़ो,
  थामो, pegang, håll, тримай, потримай, drž, podrž, κράτα, κράτησε, החזק, תחזיק, نگه دار, pidä, pitele, tartsd,
  ține, ধরো, ধরে রাখো, дръж, дръжте, задръж, aguanta, subjecta, aguantar, holde, પકડી રાખ, પકડી રાખો, drži, držite,
  pridrži, धर, धरा, धरून ठेव, pegangkan, ਫੜੀ ਰੱਖ, ਫੜੀ ਰੱਖੋ, ਫੜ ਕੇ ਰੱਖੋ, držte, држи, држите, придржи, shika, shikilia,
  ushike, பிடி, பிடியுங்கள், பிடித்துக்கொள், పట్టుకో, పట్టుకోండి, hawakan, pakihawakan, pakihawak, تھامو, تھامیں,
  پکڑے رکھو
- shake | 摇, 摇晃, 振って, 흔들어, secoue, agite, agita, sacude, sacuda, هز, เขย่า, lắc, schüttle, scuoti, встряхни, потряси,
  salla, çalkala, schud, potrząśnij, हिलाओ, kocok, goyangkan, skaka, струси, zatřes, protřep, κούνησε, ανακίνησε,
  תנער, שקשק, تکان بده, ravista, rázd meg, rázd fel, agită, scutură, ঝাঁকাও, разклати, разклатете, разтръскай,
  sacseja, sacsejar, ryst, ryste, હલાવ, હલાવો, protresi, protresite, promućkaj, हलव, हलवा, झटक, goncang, goncangkan,
  rist, riste, ਹਿਲਾ, ਹਿਲਾਓ, potras, potraste, zatras, протреси, протресите, промућкај, tikisa, tingisha, utikise,
  குலுக்கு, குலுக்குங்கள், ஆட்டு, ఊపు, ఊపండి, కుదుపు, alugin, kalugin, pakialog, ہلاؤ, ہلائیں
- stir, mix | 搅拌, 混合, 混ぜて, かき混ぜて, 저어, 섞어, remue, mélange, revuelve, mezcla, mexa, misture, اخلط, กวน, ผสม, khuấy,
  trộn, rühre, mische, mescola, размешай, перемешай, karıştır, roer, meng, zamieszaj, wymieszaj, मिलाओ, घोलो,
  aduk, campur, rör om, blanda, помішай, перемішай, змішай, zamíchej, smíchej, ανακάτεψε, ערבב, בחש, هم بزن, مخلوط
  کن, sekoita, hämmennä, keverd meg, keverd össze, amestecă, নাড়ো, মেশাও, разбъркай, разбъркайте, смеси, remena,
  barreja, remenar, rør, røre, bland, ભેળવ, ભેળવો, મિક્સ કરો, promiješaj, promiješajte, pomiješaj, ढवळ, ढवळा,
  मिसळ, kacau, gaul, campurkan, ਮਿਲਾ, ਮਿਲਾਓ, ਘੋਲੋ, zamiešaj, zamiešajte, premiešaj, промешај, промешајте, помешај,
  koroga, changanya, ukoroge, கலக்கு, கலக்குங்கள், கிளறு, కలుపు, కలపండి, కలియబెట్టు, haluin, pakihalo, paghaluin,
  ملاؤ, ملائیں, مکس کرو
- turn, rotate, twist, spin | 转动, 旋转, 回して, 回転させて, 돌려, 회전시켜, tourne, pivote, gira, gire, rode, أدر, หมุน, บิด,
  xoay, quay, drehe, dreh, ruota, поверни, покрути, döndür, çevir, draai, obróć, przekręć, घुमाओ, putar, vrid,
  rotera, оберни, otoč, pootoč, γύρισε, στρίψε, περίστρεψε, סובב, תסובב, بچرخان, بچرخون, käännä, kierrä, pyöritä,
  forgasd, fordítsd el, tekerd, rotește, răsucește, ঘোরাও, завърти, завъртете, giri, girar, drej, dreje, roter,
  ફેરવ, ફેરવો, ઘુમાવો, okreni, okrenite, zakreni, फिरव, फिरवा, pusing, pusingkan, vri, drei, ਘੁਮਾ, ਘੁਮਾਓ, ਮੋੜੋ,
  otočte, окрени, окрените, заротирај, zungusha, geuza, uzungushe, திருப்பு, திருப்புங்கள், சுழற்று, తిప్పు, తిప్పండి,
  iikot, paikutin, pihitin, گھماؤ, گھمائیں, موڑو
- flip, turn over, turn upside down, invert | 翻转, 翻过来, 裏返して, ひっくり返して, 뒤집어, retourne, retournez, voltea, dale la
  vuelta, vire, inverta, اقلب, พลิก, คว่ํา, lật, úp, wende, umdrehen, capovolgi, переверни, ters çevir, draai
  om, keer om, odwróć, पलटो, उलटो, balikkan, vänd, převrať, obrať, αναποδογύρισε, הפוך, תהפוך, وارونه کن, برعکس
  کن, käännä ylösalaisin, käännä ympäri, fordítsd meg, fordítsd fejjel lefelé, întoarce, întoarce pe dos, উল্টাও,
  উল্টে দাও, обърни, обърнете, преобърни, capgira, capgirar, posa de cap per avall, vend, vende, ઉલટાવ, ઉલટાવો,
  ઊંધું કરો, preokreni, preokrenite, okreni naopako, उलट, उलटा, पालथा कर, terbalikkan, telangkupkan, snu, ਪਲਟ,
  ਪਲਟੋ, ਉਲਟਾ ਕਰੋ, obráť, obráťte, prevráť, преврни, преврните, окрени наопако, pindua, geuza juu chini, upindue,
  கவிழ், புரட்டு, திருப்பிப் போடு, తిరగేయి, బోర్లించు, బోర్లించండి, baligtarin, baliktarin, itaob, پلٹو, پلٹیں,
  الٹا کرو
- knock over, tip over, topple | 推倒, 打翻, 倒して, 넘어뜨려, 쓰러뜨려, renverse, renversez, vuelca, derriba, derrube, أسقط,
  ทําให้ล้ม, làm đổ, xô ngã, umstoßen, umkippen, rovescia, опрокинь, devir, gooi om, stoot om, przewróć, गिराओ,
  robohkan, gulingkan, välta, vält, перекинь, повали, převrhni, poraz, ανάτρεψε, ρίξε κάτω, הפל, תפיל, واژگون
  کن, kaada kumoon, kumoa, döntsd fel, borítsd fel, răstoarnă, dărâmă, কাত করে ফেলো, събори, съборете, катурни,
  tomba, bolca, tombar, vælt, vælte, પાડી દે, પાડી દો, પાડો, sruši, srušite, prevrni, पाड, पाडा, tumbangkan, rebahkan,
  velt, velte, ਡੇਗ, ਡੇਗੋ, prevrhni, prevrhnite, zhoď, обори, оборите, сруши, angusha, uangushe, தட்டிவிடு, சாய்த்துவிடு,
  கீழே தள்ளு, పడగొట్టు, పడగొట్టండి, itumba, patumbahin, گراؤ, گرائیں, گرا دو
- break, smash, crush | 打碎, 砸, 壊して, 割って, 부숴, 깨뜨려, casse, brise, rompe, aplasta, quebre, esmague, اكسر, حطم, ทุบ,
  ทําให้แตก, đập, làm vỡ, zerbrich, zerschlage, rompi, spacca, разбей, сломай, kır, parçala, breek, rozbij, złam,
  तोड़ो, pecahkan, hancurkan, krossa, slå sönder, розбий, зламай, розчави, zlom, rozdrť, σπάσε, σύντριψε, תשבור,
  נפץ, بشکن, له کن, riko, murskaa, törd össze, törd el, sparge, rupe, zdrobește, ভাঙো, ভেঙে ফেলো, счупи, счупете,
  смачкай, trenca, trencar, aixafa, knus, smadr, ødelæg, તોડ, તોડો, ફોડો, razbij, razbijte, slomi, तोड, तोडा,
  फोड, फोडा, patahkan, knuse, ødelegg, ਤੋੜ, ਤੋੜੋ, ਭੰਨੋ, rozbi, rozbite, разбиј, разбијте, сломи, vunja, ponda,
  uvunje, உடை, உடையுங்கள், நசுக்கு, పగలగొట్టు, విరగ్గొట్టు, పగలగొట్టండి, basagin, sirain, durugin, توڑو, توڑیں,
  توڑ دو
- cut, slice, chop | 切, 剪, 切って, 刻んで, 잘라, 썰어, coupe, découpe, corta, corte, pique, اقطع, قطع, ตัด, หั่น, cắt, thái,
  schneide, schneid, taglia, affetta, разрежь, нарежь, kes, doğra, snijd, knip, pokrój, przetnij, काटो, potong,
  iris, skär, klipp, розріж, наріж, відріж, nakrájej, rozřízni, ustřihni, κόψε, τεμάχισε, חתוך, קצוץ, برش بده,
  خرد کن, قاچ کن, leikkaa, viipaloi, pilko, vágd, szeleteld, aprítsd, taie, feliază, toacă, কাটো, কুচি করো, нарежи,
  нарежете, отрежи, talla, talli, tallar, skær, skære, klip, કાપ, કાપો, સમારો, izreži, izrežite, nareži, काप,
  कापा, चिरा, hiris, cincang, skjær, kutt, ਕੱਟ, ਕੱਟੋ, ਚੀਰੋ, nakrájaj, nakrájajte, odrež, исеци, исеците, исецкај,
  kata, katakata, ukate, வெட்டு, வெட்டுங்கள், நறுக்கு, కొయ్యి, కోయండి, కత్తిరించు, hiwain, putulin, gupitin, کاٹو,
  کاٹیں, کاٹ دو
- peel | 削皮, 剥, むいて, 剥いて, 껍질 벗겨, 깎아, épluche, pèle, pela, descasque, قشر, ปอก, gọt, bóc, schäle, sbuccia, очисти
  от кожуры, soy, schil, obierz, छीलो, kupas, skala, обчисть, зніми шкірку, oloupej, oškrábej, ξεφλούδισε, קלף,
  תקלף, پوست بکن, پوست بگیر, kuori, hámozd meg, pucold meg, decojește, cojește, খোসা ছাড়াও, обели, обелете, peli,
  pelar, skræl, skrælle, છોલ, છોલો, oguli, ogulite, सोल, सोला, kupaskan, skrell, skrelle, ਛਿੱਲ, ਛਿੱਲੋ, ošúp, ošúpte,
  olúp, ољушти, ољуштите, огули, menya, ambua, umenye, உரி, உரியுங்கள், தோல் சீவு, ఒలువు, ఒలవండి, తొక్క తీయి,
  balatan, talupan, pakibalatan, چھیلو, چھیلیں, چھیل دو
- squeeze | 挤, 捏, 絞って, 짜, 쥐어짜, presse, essore, exprime, estruja, esprema, اعصر, บีบ, คั้น, bóp, vắt, quetsche,
  spremi, strizza, сожми, выжми, sık, knijp, ściśnij, wyciśnij, निचोड़ो, peras, remas, kläm, pressa, стисни, вичави,
  vymačkej, vyždímej, στύψε, ζούληξε, סחט, תסחט, بچلان, بفشار, purista, rutista, facsard ki, szorítsd meg, stoarce,
  নিংড়াও, চিপো, изстискай, изстискайте, esprem, esprémer, escorre, klem, klemme, pres, નિચોવ, નિચોવો, iscijedi,
  iscijedite, stisni, पीळ, पिळा, perah, ramas, press, ਨਿਚੋੜ, ਨਿਚੋੜੋ, vyžmýkaj, vyžmýkajte, vytlač, исцеди, исцедите,
  стегни, kamua, minya, ukamue, பிழி, பிழியுங்கள், పిండు, పిండండి, pigain, pisilin, pakipiga, نچوڑو, نچوڑیں, نچوڑ
  دو
- cover, wrap | 盖住, 包起来, 覆って, 包んで, 덮어, 감싸, couvre, emballe, cubre, envuelve, cubra, embrulhe, غط, غلف, คลุม, ห่อ,
  đậy, bọc, bedecke, wickle, copri, avvolgi, накрой, заверни, ört, sar, bedek, wikkel, przykryj, owiń, ढको, लपेटो,
  tutupi, bungkus, täck, slå in, накрий, загорни, přikryj, zakryj, zabal, σκέπασε, κάλυψε, τύλιξε, כסה, עטוף,
  بپوشان, بپیچ, peitä, kääri, takard le, fedd le, csomagold be, acoperă, învelește, ঢাকো, ঢেকে দাও, মোড়াও, покрий,
  покрийте, увий, tapa, cobreix, embolica, dæk, dække, pak ind, ઢાંક, ઢાંકો, લપેટો, pokrij, pokrijte, zamotaj,
  झाक, झाका, गुंडाळ, balut, dekk, dekke, pakk inn, ਢੱਕ, ਢੱਕੋ, ਲਪੇਟੋ, prikry, prikryte, zabaľ, покриј, покријте,
  умотај, funika, ufunike, போர்த்து, மூடி வை, பொதி, కప్పి ఉంచు, కప్పండి, చుట్టు, takpan, balutin, pakitakpan,
  ڈھانپو, ڈھانپیں, ڈھک دو, لپیٹو
- hide | 藏, 隐藏, 隠して, 숨겨, cache, cachez, esconde, oculta, esconda, أخف, خبئ, ซ่อน, giấu, verstecke, nascondi, спрячь,
  sakla, gizle, verstop, verberg, schowaj, ukryj, छिपाओ, sembunyikan, göm, сховай, заховай, schovej, skryj, κρύψε,
  הסתר, החבא, پنهان کن, قایم کن, piilota, rejtsd el, dugd el, ascunde, লুকাও, লুকিয়ে রাখো, скрий, скрийте, amaga,
  amagui, amagar, gem, gemme, skjul, સંતાડ, સંતાડો, છુપાવો, sakrij, sakrijte, लपव, लपवा, sorok, sorokkan, gjem,
  gjemme, ਲੁਕਾ, ਲੁਕਾਓ, schovaj, schovajte, skry, сакриј, сакријте, ficha, ufiche, மறை, மறைத்து வை, ஒளித்து வை,
  దాచు, దాచండి, దాచిపెట్టు, itago, pakitago, چھپاؤ, چھپائیں, چھپا دو
- heat, warm, cook, boil | 加热, 煮, 温めて, 加熱して, 데워, 끓여, chauffe, fais cuire, calienta, hierve, aqueça, cozinhe, سخن,
  اطبخ, อุ่น, ต้ม, hâm nóng, nấu, erhitze, koche, scalda, cuoci, нагрей, разогрей, ısıt, pişir, verwarm, kook,
  podgrzej, ugotuj, गरम करो, पकाओ, panaskan, masak, värm, koka, нагрій, підігрій, звари, ohřej, uvař, ζέστανε,
  μαγείρεψε, βράσε, חמם, בשל, הרתח, گرم کن, بپز, بجوشان, lämmitä, kuumenna, keitä, melegítsd meg, főzd meg, forrald
  fel, încălzește, gătește, fierbe, গরম করো, রান্না করো, ফোটাও, затопли, затоплете, сготви, escalfa, cou, bull,
  varm op, opvarm, kog, ગરમ કર, ગરમ કરો, રાંધો, ઉકાળો, zagrij, zagrijte, skuhaj, गरम कर, गरम करा, शिजव, उकळ, rebus,
  varm opp, varme opp, kok, ਗਰਮ ਕਰ, ਗਰਮ ਕਰੋ, ਪਕਾਓ, ਉਬਾਲੋ, zohrej, zohrejte, uvar, загреј, загрејте, скувај, pasha,
  pika, chemsha, சூடாக்கு, சமை, கொதிக்க வை, వేడి చేయి, వండు, మరిగించు, initin, lutuin, pakuluan, گرم کرو, گرم
  کریں, پکاؤ, ابالو
- eat, drink, taste | 吃, 喝, 食べて, 飲んで, 먹어, 마셔, mange, buvez, cómete, bebe, coma, beba, اشرب, تناول, กิน, ดื่ม,
  ăn, uống, iss, trink, mangia, bevi, съешь, выпей, ye, yiyin, eet, drink, zjedz, wypij, खाओ, पियो, makan, minum,
  ät, drick, з'їж, випий, скуштуй, sněz, vypij, ochutnej, φάε, πιες, אכול, שתה, טעם, بخور, بنوش, بچش, syö, juo,
  maista, edd meg, idd meg, kóstold meg, mănâncă, bea, gustă, খাও, পান করো, изяж, изяжте, изпий, menja, beu, tasta,
  spis, drik, smag, ખા, ખાઓ, પીઓ, ચાખો, pojedi, pojedite, popij, खा, पी, प्या, rasa, drikk, smak, ਖਾ, ਖਾਓ, ਪੀਓ,
  zjedzte, vypi, поједи, поједите, попиј, kula, kunywa, onja, சாப்பிடு, குடி, ருசி பார், తిను, తాగు, రుచి చూడు,
  kainin, inumin, tikman, کھاؤ, کھائیں, پیو, چکھو
- buy, order | 买, 订购, 買って, 注文して, 사줘, 주문해, achète, commande, compra, compre, encomende, اشتر, اطلب, ซื้อ, สั่งซื้อ,
  mua, kaufe, bestelle, acquista, купи, закажи, satın al, sipariş et, koop, bestel, kup, zamów, खरीदो, beli, pesan,
  köp, beställ, замов, objednej, αγόρασε, παράγγειλε, קנה, הזמן, بخر, سفارش بده, osta, tilaa, vásárolj, rendelj,
  cumpără, comandă, কেনো, অর্ডার করো, купете, поръчай, comprar, encarrega, køb, købe, bestil, ખરીદ, ખરીદો, મંગાવો,
  kupi, kupite, naruči, विकत घे, विकत घ्या, मागव, belikan, kjøp, kjøpe, bestill, ਖਰੀਦ, ਖਰੀਦੋ, ਮੰਗਵਾਓ, kúp, kúpte,
  objednaj, купите, наручи, nunua, agiza, ununue, வாங்கு, வாங்குங்கள், ஆர்டர் செய், కొను, కొనండి, ఆర్డర్ చేయి,
  bilhin, bumili, umorder, خریدو, خریدیں, آرڈر کرو
- paint, draw, write | 画, 写, 描いて, 書いて, 塗って, 그려, 칠해, peins, dessine, écris, pinta, dibuja, escribe, pinte, desenhe,
  ارسم, اكتب, วาด, เขียน, vẽ, viết, male, zeichne, schreibe, dipingi, disegna, scrivi, покрась, нарисуй, напиши,
  boya, çiz, yaz, schilder, teken, schrijf, pomaluj, narysuj, napisz, रंगो, लिखो, lukis, tulis, måla, rita, skriv,
  пофарбуй, намалюй, natři, nakresli, napiš, βάψε, ζωγράφισε, γράψε, תצבע, צייר, כתוב, رنگ کن, نقاشی کن, بنویس,
  maalaa, piirrä, kirjoita, fesd, rajzolj, írj, vopsește, desenează, scrie, রং করো, আঁকো, লেখো, нарисувай, боядисай,
  dibuixa, escriu, mal, tegn, લખ, લખો, દોરો, રંગો, nacrtaj, oboji, napiši, लिही, लिहा, रंगव, चित्र काढ, cat, ਲਿਖ,
  ਲਿਖੋ, ਰੰਗ ਕਰੋ, ਵਾਹੋ, namaľuj, napíš, нацртај, офарбај, chora, andika, paka rangi, வரை, எழுது, பெயிண்ட் அடி,
  గీయి, రాయి, రంగు వేయి, pinturahan, iguhit, isulat, لکھو, لکھیں, رنگ کرو, تصویر بناؤ
- read | 读, 阅读, 読んで, 읽어, lis, lisez, lee, lea, leia, اقرأ, อ่าน, đọc, lies, leggi, прочитай, oku, lees, przeczytaj,
  पढ़ो, baca, läs, читай, přečti, čti, διάβασε, קרא, תקרא, بخوان, بخون, lue, olvasd el, olvasd fel, citește, পড়ো,
  পড়ুন, прочети, прочетете, llegeix, llegeixi, llegir, læs, læse, વાંચ, વાંચો, pročitaj, pročitajte, वाच, वाचा,
  bacakan, les, lese, ਪੜ੍ਹ, ਪੜ੍ਹੋ, prečítaj, prečítajte, прочитај, прочитајте, soma, usome, படி, படியுங்கள், வாசி,
  చదువు, చదవండి, basahin, pakibasa, پڑھو, پڑھیں
- repair, fix | 修理, 修, 直して, 修理して, 고쳐, 수리해, répare, réparez, repara, arregla, conserte, repare, أصلح, ซ่อม, sửa,
  repariere, ripara, aggiusta, почини, tamir et, onar, repareer, napraw, ठीक करो, मरम्मत करो, perbaiki, laga,
  reparera, полагодь, відремонтуй, oprav, sprav, επισκεύασε, επιδιόρθωσε, תקן, תתקן, تعمیر کن, درست کن, korjaa,
  javítsd meg, repară, মেরামত করো, ঠিক করো, поправи, поправете, arreglar, reparer, reparere, fiks, રિપેર કર, રિપેર
  કરો, સરખું કરો, popravi, popravite, दुरुस्त कर, दुरुस्त करा, baiki, betulkan, ਠੀਕ ਕਰ, ਠੀਕ ਕਰੋ, ਮੁਰੰਮਤ ਕਰੋ, opravte,
  поправите, tengeneza, rekebisha, karabati, சரிசெய், பழுது பார், ரிப்பேர் செய், బాగుచేయి, బాగుచేయండి, రిపేర్
  చేయి, kumpunihin, ayusin, pakiayos, ٹھیک کرو, ٹھیک کریں, مرمت کرو
- plug in, connect, plug | 插上, 连接, 接続して, つないで, 꽂아, 연결해, branche, connecte, enchufa, conecta, conecte, وصل, เสียบ,
  เชื่อมต่อ, cắm, kết nối, einstecken, verbinde, collega, подключи, fişe tak, bağla, sluit aan, aansluiten, podłącz,
  प्लग लगाओ, जोड़ो, colokkan, sambungkan, koppla in, anslut, підключи, під'єднай, zapoj, připoj, σύνδεσε, βάλε
  στην πρίζα, חבר, תחבר, وصل کن, به برق بزن, kytke, liitä, dugd be, csatlakoztasd, conectează, bagă în priză,
  প্লাগ লাগাও, সংযোগ করো, свържи, свържете, включи в контакта, endolla, connecta, endollar, tilslut, tilslutte,
  forbind, જોડ, જોડો, પ્લગ લગાવો, priključi, priključite, spoji, जोड, जोडा, प्लग लाव, sambung, pasang plag, koble
  til, plugg inn, plugge inn, ਜੋੜ, ਜੋੜੋ, ਪਲੱਗ ਲਾਓ, zapojte, pripoj, прикључи, прикључите, повежи, chomeka, unganisha,
  uchomeke, இணை, செருகு, பிளக்கைப் போடு, కనెక్ట్ చేయి, ప్లగ్ పెట్టు, ప్లగ్ చేయి, isaksak, ikonekta, pakisaksak,
  پلگ لگاؤ, جوڑو, جوڑیں
- unplug, disconnect | 拔掉, 断开, 抜いて, 뽑아, débranche, déconnecte, desenchufa, desconecta, desconecte, افصل, ถอดปลั๊ก,
  rút phích, ngắt kết nối, ausstecken, trenne, scollega, stacca, отключи, отсоедини, fişini çek, ontkoppel, odłącz,
  प्लग निकालो, cabut, koppla ur, відключи, від'єднай, odpoj, vypoj, αποσύνδεσε, βγάλε από την πρίζα, נתק, תנתק,
  از برق بکش, جدا کن, irrota, kytke irti, húzd ki a konnektorból, válaszd le, deconectează, scoate din priză,
  প্লাগ খোলো, বিচ্ছিন্ন করো, разкачи, разкачете, изключи от контакта, desendolla, desconnecta, desendollar, frakobl,
  frakoble, træk stikket ud, પ્લગ કાઢ, પ્લગ કાઢો, odspoji, odspojite, iskopčaj, प्लग काढ, प्लग काढा, cabut plag,
  putuskan, koble fra, plugg ut, trekk ut støpselet, ਪਲੱਗ ਕੱਢ, ਪਲੱਗ ਕੱਢੋ, odpojte, ископчај, ископчајте, искључи
  из струје, chomoa, tenganisha, uchomoe, துண்டி, பிளக்கைக் கழற்று, பிளக்கைப் பிடுங்கு, ప్లగ్ తీయి, డిస్‌కనెక్ట్
  చేయి, bunutin, hugutin, i-unplug, پلگ نکالو, پلگ نکالیں, ان پلگ کرو
- screw, tighten | 拧紧, 拧上, 締めて, 조여, visse, serre, atornilla, aprieta, parafuse, enrosque, أحكم ربط, ขัน, ขันให้แน่น,
  vặn chặt, siết, schraube, festziehen, avvita, stringi, закрути, затяни, vidala, sıkıştır, schroef, draai vast,
  przykręć, dokręć, कसो, kencangkan, skruva, dra åt, прикрути, затягни, zašroubuj, utáhni, βίδωσε, σφίξε, הברג,
  הדק, پیچ کن, سفت کن, ruuvaa, kiristä, csavard be, csavarozd be, înșurubează, স্ক্রু লাগাও, টাইট করো, завинти,
  завинтете, затегни, cargola, colla, enrosca, skru, stram, spænd, કસો, ટાઇટ કર, ટાઇટ કરો, zavrni, zavrnite, zategni,
  आवळ, आवळा, घट्ट कर, ketatkan, skrukan, stramme, ਕੱਸ, ਕੱਸੋ, zaskrutkuj, zaskrutkujte, utiahni, заврни, заврните,
  зашрафи, kaza, ukaze, இறுக்கு, திருகு, இறுக்குங்கள், బిగించు, బిగించండి, higpitan, iturnilyo, pakihigpitan,
  کسو, کسیں, کس دو
- unscrew, loosen | 拧开, 拧松, 緩めて, 풀어, dévisse, desserre, desenrosca, afloja, desparafuse, afrouxe, فك, คลาย, vặn
  ra, nới lỏng, abschrauben, lockere, svita, allenta, открути, ослабь, gevşet, sök, schroef los, draai los, odkręć,
  poluzuj, ढीला करो, kendurkan, longgarkan, skruva loss, lossa, відкрути, послаб, odšroubuj, povol, ξεβίδωσε,
  χαλάρωσε, הברג החוצה, שחרר, شل کن, پیچ را باز کن, ruuvaa auki, löysää, csavard ki, csavard le, lazítsd meg,
  deșurubează, slăbește, স্ক্রু খোলো, ঢিলা করো, отвинти, отвинтете, разхлаби, descargola, afluixa, skru af, løsn,
  løsne, ઢીલું કર, ઢીલું કરો, ઢીલો કરો, odvrni, odvrnite, olabavi, सैल कर, सैल करा, buka skru, skru ut, skru løs,
  ਢਿੱਲਾ ਕਰ, ਢਿੱਲਾ ਕਰੋ, ਪੇਚ ਖੋਲ੍ਹੋ, odskrutkuj, odskrutkujte, povoľ, одврни, одврните, одшрафи, legeza, ulegeze,
  கழற்று, தளர்த்து, கழற்றுங்கள், వదులు చేయి, ఊడదీయి, ఊడదీయండి, luwagan, pakiluwagan, kalasin, ڈھیلا کرو, ڈھیلا
  کریں, پیچ کھولو
- swap, exchange, replace | 交换, 替换, 交換して, 入れ替えて, 바꿔, 교체해, échange, remplace, intercambia, reemplaza, troque, substitua,
  بدل, استبدل, สลับ, เปลี่ยน, đổi, thay, tausche, ersetze, scambia, sostituisci, поменяй, замени, değiştir, verwissel,
  vervang, zamień, wymień, बदलो, tukar, ganti, byt, ersätt, поміняй, заміни, vyměň, prohoď, nahraď, αντάλλαξε,
  άλλαξε, αντικατάστησε, החלף, תחליף, عوض کن, جایگزین کن, vaihda, korvaa, cseréld ki, cseréld fel, schimbă, înlocuiește,
  বদলাও, অদলবদল করো, размени, разменете, смени, intercanvia, canvia, substitueix, bytte, udskift, બદલ, બદલો, અદલાબદલી
  કરો, zamijeni, zamijenite, बदल, बदला, अदलाबदल कर, tukarkan, gantikan, bytt, erstatt, ਬਦਲ, ਬਦਲੋ, ਵਟਾਓ, vymeň,
  vymeňte, замените, badilisha, badili, ubadilishe, மாற்று, மாற்றுங்கள், மாத்து, మార్చు, మార్చండి, palitan, pagpalitin,
  pakipalitan, بدلو, بدلیں, بدل دو
- sort, arrange | 分类, 整理, 並べて, 仕分けて, 정리해, 분류해, trie, triez, ordena, clasifica, organize, classifique, رتب, صنف,
  จัดเรียง, คัดแยก, sắp xếp, phân loại, sortiere, ordne, ordina, smista, рассортируй, упорядочи, sırala, düzenle,
  sorteer, rangschik, posortuj, uporządkuj, छांटो, urutkan, susun, sortera, ordna, розсортуй, впорядкуй, roztřiď,
  seřaď, uspořádej, ταξινόμησε, τακτοποίησε, מיין, סדר, مرتب کن, دسته‌بندی کن, lajittele, järjestä, válogasd szét,
  rendezd, sortează, aranjează, সাজাও, বাছাই করো, сортирай, сортирайте, подреди, classifica, ordenar, sorter,
  sortere, arranger, ગોઠવ, ગોઠવો, અલગ પાડો, razvrstaj, razvrstajte, sortiraj, वेगळे कर, वर्गीकरण करा, नीट लाव,
  asingkan, isih, ਛਾਂਟ, ਛਾਂਟੋ, ਤਰਤੀਬ ਦਿਓ, roztrieď, roztrieďte, usporiadaj, разврстај, разврстајте, сортирај,
  panga, chambua, upange, வரிசைப்படுத்து, ஒழுங்குபடுத்து, வகைப்படுத்து, సర్దు, సర్దండి, అమర్చు, pagbukud-bukurin,
  ihanay, paghiwalayin, ترتیب دو, ترتیب دیں, چھانٹو
- roll | 滚, 滚动, 転がして, 굴려, roule, roulez, haz rodar, enrolla, role, enrole, دحرج, กลิ้ง, ม้วน, lăn, cuộn, rolle,
  rotola, arrotola, покати, yuvarla, rol, potocz, zwiń, लुढ़काओ, gulingkan, gulung, rulla, покоти, прокоти, kutálej,
  odkutálej, sroluj, κύλησε, κύλα, תגלגל, גלגלי, بغلتان, قل بده, vieritä, rullaa, gurítsd, görgesd, rostogolește,
  rulează, গড়াও, গড়িয়ে দাও, търкулни, търкулнете, търкаляй, fes rodar, fes rodolar, fer rodar, rul, rulle,
  ગબડાવ, ગબડાવો, otkotrljaj, otkotrljajte, kotrljaj, घरंगळव, रोल कर, रोल करा, golek, golekkan, rull, trill, ਰੋੜ੍ਹ,
  ਰੋੜ੍ਹੋ, odkotúľaj, odkotúľajte, kotúľaj, откотрљај, откотрљајте, котрљај, viringisha, bingirisha, உருட்டு, உருட்டுங்கள்,
  దొర్లించు, దొర్లించండి, igulong, pagulungin, irolyo, لڑھکاؤ, لڑھکائیں
- lock | 锁上, 鍵をかけて, 잠가, verrouille, bloquea, tranque, اقفل, ล็อก, khóa, verriegle, запри, kilitle, vergrendel,
  zarygluj, kunci, lås, заключи, заключете, tanca amb clau, bloqueja, tancar amb clau, låse, તાળું માર, તાળું
  મારો, લોક કરો, zaključaj, zaključajte, कुलूप लाव, कुलूप लावा, लॉक कर, kuncikan, ਤਾਲਾ ਲਾ, ਤਾਲਾ ਲਾਓ, ਲੌਕ ਕਰੋ,
  zamkni, zamknite, закључај, закључајте, funga kwa ufunguo, funga kwa kufuli, tia kufuli, பூட்டு, பூட்டுங்கள்,
  லாக் செய், తాళం వేయి, తాళం వేయండి, లాక్ చేయి, i-lock, ikandado, paki-lock, تالا لگاؤ, تالا لگائیں, لاک کرو
- unlock | 解锁, 鍵を開けて, 잠금해제, déverrouille, desbloquea, destranque, ปลดล็อก, entriegle, sblocca, отопри, ontgrendel,
  odblokuj, отключи, отключете, desbloqueja, desbloquejar, obre amb clau, lås op, låse op, તાળું ખોલ, તાળું ખોલો,
  અનલોક કરો, otključaj, otključajte, कुलूप उघड, कुलूप उघडा, अनलॉक कर, buka kunci, bukakan kunci, lås opp, låse
  opp, ਤਾਲਾ ਖੋਲ੍ਹ, ਤਾਲਾ ਖੋਲ੍ਹੋ, ਅਨਲੌਕ ਕਰੋ, odomkni, odomknite, откључај, откључајте, fungua kufuli, fungua kwa
  ufunguo, பூட்டைத் திற, அன்லாக் செய், తాళం తీయి, తాళం తీయండి, అన్‌లాక్ చేయి, i-unlock, paki-unlock, alisin ang
  kandado, تالا کھولو, تالا کھولیں, ان لاک کرو
- release, let go of | 松开, 離して, 놓아줘, relâche, suelta, solte, أفلت, ปล่อย, thả, loslassen, rilascia, отпусти, puść,
  lepaskan, släpp, пусни, пуснете, освободи, deixa anar, deixar anar, amolla, slip, slippe, giv slip, છોડ, છોડો,
  છોડી દો, pusti, pustite, otpusti, सोड, सोडा, सोडून दे, lepas, slipp, gi slipp, ਛੱਡ, ਛੱਡੋ, ਛੱਡ ਦਿਓ, uvoľni, пусти,
  пустите, achia, achilia, uachie, விடு, விடுங்கள், விட்டுவிடு, వదులు, వదలండి, వదిలేయి, bitawan, bitiwan, pakawalan,
  چھوڑو, چھوڑیں, چھوڑ دو
carry:
- put, place, set, lay, leave, drop, deposit, position, rest, store, stow, put away, set down, put down, stick,
  pop, insert, load, add, throw, toss, dump, settle, perch | 放, 放置, 摆放, 搁, 置いて, 置いてください, 入れて, 入れてください, 乗せて, 載せて,
  놓아, 놓아줘, 놓으세요, 놔, 넣어, 넣어줘, 넣으세요, 올려줘, mets, mettez, pose, posez, place, placez, pon, ponga, coloca, coloque,
  mete, põe, ponha, bota, ضع, ضعي, حط, أدخل, วาง, ใส่, วางไว้, đặt, để, bỏ, cất, lege, leg, legen, stelle, stell,
  stellen, metti, metta, posiziona, appoggia, положи, положите, поставь, поставьте, помести, koy, koyun, yerleştir,
  yerleştirin, zet, plaats, plaatsen, połóż, postaw, włóż, umieść, położyć, रखो, रखें, रखिए, रख, डालो, डालें,
  taruh, letakkan, masukkan, simpan, lägg, ställ, sätt, placera, поклади, постав, помісти, polož, dej, postav,
  βάλε, τοποθέτησε, άφησε, שים, שימי, הנח, بگذار, بذار, قرار بده, laita, pane, aseta, tedd, rakd, helyezd, pune,
  așază, plasează, রাখো, রাখুন, রেখে দাও, сложи, сложете, сложиш, постави, поставете, остави, прибери, posa, posi,
  posar, col·loca, deixa, fica, desa, læg, lægge, sæt, sætte, stil, placer, મૂક, મૂકો, મૂકી દો, મૂકી દે, રાખો,
  નાખ, નાખો, stavi, stavite, staviti, postavi, spusti, odloži, spremi, ठेव, ठेवा, ठेवून दे, ठेवशील, टाक, टाका,
  घाल, letak, bubuh, tempatkan, legg, legge, sett, sette, putt, plasser, plassere, ਰੱਖ, ਰੱਖੋ, ਰੱਖ ਦਿਓ, ਰੱਖ ਦੇ,
  ਪਾ, ਪਾਓ, ਪਾ ਦਿਓ, položte, položiť, daj, dajte, vlož, odlož, стави, ставите, ставиш, спусти, убаци, weka, wekeni,
  uweke, kuweka, tia, ingiza, rudisha, வை, வையுங்கள், வைக்கவும், வைங்க, வைத்து, போடு, போடுங்கள், పెట్టు, పెట్టండి,
  పెట్టి, ఉంచు, ఉంచండి, వేయి, వేయండి, ilagay, pakilagay, ipatong, pakipatong, ilapag, ipasok, maglagay, رکھو,
  رکھیں, رکھ دو, رکھ دیں, ڈالو, ڈالیں, ڈال دو, حطي, রাখ, dejte, tu, pack, βάλτε, ακούμπα, deja, بذارید, pistä,
  range, תשים, תניח, रख दो, tegye, taro, のせて, しまって, 둬, doe, odłóż, puneți, bagă, เก็บ, ตั้ง, bırak, покладіть,
  поставте, 摆, 擺
- move, carry, bring, transfer, relocate, shift, deliver, send, transport | 移动, 移, 搬, 挪, 動かして, 移動して, 移して, 運んで,
  移動してください, 옮겨, 옮겨줘, 옮기세요, 가져와, déplace, déplacez, apporte, apportez, mueve, mueva, lleva, lleve, trae, mova,
  move, leva, leve, traga, انقل, انقلي, حرك, احمل, ย้าย, เลื่อนย้าย, นํา, di chuyển, chuyển, mang, đem, bewege,
  bewegen, bring, bringe, bringen, sposta, sposti, porta, trasferisci, перемести, переместите, перенеси, переложи,
  переставь, taşı, taşıyın, götür, getir, verplaats, verplaatsen, breng, przenieś, przenieść, przełóż, przestaw,
  ले जाओ, ले जाएं, लाओ, ले जाइए, pindahkan, bawa, bawakan, flytta, bär, ta med, перемісти, принеси, přesuň, přenes,
  přines, μετακίνησε, μετάφερε, φέρε, העבר, הזז, הבא, ببر, بیاور, منتقل کن, siirrä, vie, tuo, vidd, hozd, mozgasd,
  mută, adu, transferă, সরাও, আনো, নিয়ে যাও, премести, преместете, преместиш, занеси, донеси, донесете, пренеси,
  mou, mogui, moure, porti, portar, trasllada, flyt, flytte, bær, bære, overfør, ખસેડ, ખસેડો, લઈ જા, લઈ જાઓ, લઈ
  જઈને, લાવ, લાવો, premjesti, premjestite, premjestiti, pomakni, donesi, odnesi, prenesi, हलव, हलवा, ने, न्या,
  नेऊन, आण, आणा, alih, alihkan, hantar, gerakkan, flytt, frakt, ਲੈ ਜਾ, ਲੈ ਜਾਓ, ਲਿਜਾ ਕੇ, ਲਿਆ, ਲਿਆਓ, ਲੈ ਆਓ, ਪਹੁੰਚਾਓ,
  presuň, presuňte, presunúť, premiestni, prenes, prines, odnes, преместите, помери, пребаци, однеси, hamisha,
  sogeza, leta, lete, peleka, beba, niletee, நகர்த்து, நகர்த்துங்கள், நகர்த்தவும், கொண்டு வா, கொண்டு வாருங்கள்,
  கொண்டு போ, கொண்டு வந்து, జరుపు, జరపండి, తరలించు, తీసుకురా, తీసుకురండి, తీసుకెళ్లు, తెచ్చి, ilipat, pakilipat,
  dalhin, pakidala, ihatid, magdala, لے جاؤ, لے جائیں, لے جا کر, لاؤ, لائیں, لے آؤ, منتقل کرو, ودي, সরান, přesuňte,
  přendej, beweg, trag, versetz, πήγαινε, ببرید, بیار, جابجا کن, kanna, amène, תעביר, תעבירי, תזיז, पहुंचाओ, vigye,
  pindahin, muovi, 持ってきて, 갖다 줘, verzet, draag, przynieś, mutați, du, передвиньте, förflytta, เอาไป, เอามา, ขยับ,
  перенесіть, перестав, переклади, dời, 移動
- pick up, pick, take, grab, grasp, lift, get, fetch, raise, collect, retrieve, lift up, seize, hold, pluck, snatch
  | 拿, 拿起, 抓起, 捡起, 取, 取って, 取ってください, 持ち上げて, 拾って, つかんで, 집어, 집어서, 집으세요, 들어 올려, 잡아, prends, prenez, ramasse, ramassez,
  saisis, soulève, toma, tome, coge, recoge, agarra, levanta, pega, pegue, apanha, levante, التقط, خذ, خذي, ارفع,
  หยิบ, ยก, หยิบขึ้น, เอา, nhặt, lấy, cầm, nhấc, nimm, nehmen, hebe, greife, hole, prendi, prenda, raccogli, afferra,
  solleva, возьми, возьмите, подними, поднимите, al, alın, alıp, kaldır, pak, pakken, neem, raap, til, weź, wziąć,
  podnieś, chwyć, उठाओ, उठाएं, उठाइए, उठाकर, ambil, ambilkan, angkat, pungut, ta, ta upp, plocka upp, lyft, hämta,
  візьми, підніми, схопи, vezmi, zvedni, uchop, πάρε, σήκωσε, πιάσε, קח, הרם, תרים, بردار, بلند کن, بگیر, ota,
  nosta, poimi, vedd fel, emeld fel, fogd meg, ia, ridică, apucă, তোলো, নাও, তুলে নাও, вземи, вземете, вземеш,
  вдигни, вдигнете, хвани, грабни, agafa, agafi, agafar, pren, recull, aixeca, aixecar, tag, tage, løft, løfte,
  hent, grib, saml op, ઉપાડ, ઉપાડો, ઉપાડીને, ઉઠાવો, લે, લો, લઈને, uzmi, uzmite, uzeti, podigni, podignite, uhvati,
  pokupi, उचल, उचला, उचलून, घे, घ्या, घेऊन, पकड, angkatkan, kutip, capai, hente, grip, plukk opp, ਚੁੱਕ, ਚੁੱਕੋ,
  ਚੁੱਕ ਕੇ, ਲੈ, ਲਓ, ਲੈ ਕੇ, ਫੜੋ, vezmite, zober, zoberte, zdvihni, zdvihnite, chyť, узми, узмите, узмеш, подигни,
  подигните, ухвати, покупи, chukua, uchukue, kuchukua, okota, inua, nyanyua, kamata, எடு, எடுங்கள், எடுக்கவும்,
  எடுத்து, எடுங்க, தூக்கு, தூக்கி, తీసుకో, తీసుకోండి, తీసుకుని, తీయి, తీసి, ఎత్తు, ఎత్తి, kunin, pakikuha, kumuha,
  damputin, pulutin, buhatin, iangat, اٹھاؤ, اٹھائیں, اٹھا کر, اٹھا لو, لو, لے کر, پکڑو, امسك, তুলুন, তুলে, vezměte,
  vem, heb, hol, greif, πάρτε, بردارید, hae, attrape, קחי, תיקח, पकड़ो, vegye fel, ambilin, 들어, złap, luați, จับ,
  คว้า, tut, візьміть, підніміть, 撿起
contact:
- on, onto, on top of, upon, atop, on to | 上, 上面, の上に, 上に, 위에, 위로, sur, sobre, encima de, em cima de, على, บน,
  ไว้บน, trên, lên trên, auf, su, sul, sulla, на, üstüne, üzerine, op, bovenop, na, पर, के ऊपर, di atas, ke atas,
  på, ovanpå, поверх, navrch, πάνω σε, πάνω στο, πάνω στη, על, על גבי, روی, بر روی, päälle, päällä, tetejére,
  tetején, rá, pe, peste, উপর, উপরে, ওপর, върху, отгоре на, damunt, a sobre de, damunt de, oven på, ovenpå, op
  på, પર, ઉપર, ની ઉપર, na vrh, povrh, वर, वरती, च्या वर, atas, pada, oppå, opp på, ਉੱਤੇ, 'ਤੇ, ਤੇ, ਦੇ ਉੱਪਰ, na
  vrch, на врх, поврх, juu ya, kwenye, மேல், மேலே, மீது, மேல, మీద, పైన, పై, మీదకు, sa ibabaw ng, sa ibabaw, ibabaw
  ng, پر, پہ, کے اوپر, ع, على سطح, ওপরে, navrch na, nahoru na, aufs, drauf, oben auf, πάνω στην, encima del, به
  روی, sur le dessus de, על פני, पे, rajta, diatas, sullo, sui, の上へ, のうえに, 위에다, 위에다가, erop, boven op, na wierzch,
  na wierzchu, em cima da, em cima do, сверху на, uppe på, uppå, ลงบน, ข้างบน, üstünde, üzerindeki, зверху на,
  lên, ở trên, 上头, 上頭, 上边
- in, into, inside, within, in to | 里, 里面, 进, の中に, 中に, 안에, 속에, dans, à l'intérieur de, en, dentro de, em, في,
  داخل, ใน, ข้างใน, trong, vào, in, hinein, nel, nella, dentro, в, внутрь, içine, içinde, binnenin, w, do środka,
  में, के अंदर, di dalam, ke dalam, i, inuti, у, всередину, do, v, dovnitř, μέσα, μέσα σε, μέσα στο, לתוך, בתוך,
  در, توی, sisään, sisälle, sisällä, bele, belsejébe, benne, în, înăuntru, într-un, ভিতরে, ভেতরে, মধ্যে, във,
  вътре в, dins, dins de, a dins de, ned i, ind i, op i, માં, અંદર, ની અંદર, u, unutar, unutra u, मध्ये, आत, च्या
  आत, त, dalam, oppi, inni, inn i, ਵਿੱਚ, ਵਿਚ, 'ਚ, ਅੰਦਰ, vo, dovnútra, унутар, унутра у, ndani ya, katika, kwenye,
  ndani, உள்ளே, உள்ளுக்குள், க்குள், இல், లో, లోపల, లోకి, లోపలికి, sa loob ng, sa loob, loob ng, میں, کے اندر,
  اندر, جوا, جوه, ভেতর, ve, ins, im, rein, μέσα στη, μέσα στην, dentro del, adentro de, adentro del, تو, درون,
  dedans, à l'intérieur du, אל תוך, בפנים, अंदर, के भीतर, belül, kedalam, nello, の中へ, のなかに, の内側に, 안으로, 안에다, erin,
  we, dentro da, dentro do, no interior de, într-o, în interiorul, во, внутри, ner i, in i, ลงใน, เข้าไปใน, içindeki,
  içerisine, усередину, vô, vào trong, 裡面, 里头, 裡頭
relation:
- under, underneath, beneath, below | 下面, 底下, の下に, 下に, 아래에, 밑에, sous, en dessous de, debajo de, bajo, embaixo
  de, sob, تحت, ใต้, ข้างใต้, dưới, bên dưới, unter, unterhalb, sotto, под, altına, altında, onder, pod, के नीचे,
  di bawah, ke bawah, under, nedanför, під, попід, pode, κάτω από, από κάτω, מתחת, תחת, زیر, alle, alla, alapuolelle,
  alá, alatt, sub, dedesubt, নিচে, তলায়, отдолу под, sota, a sota de, davall de, neden under, nedenunder, નીચે,
  ની નીચે, હેઠળ, ispod, खाली, च्या खाली, bawah, nedenfor, ਹੇਠਾਂ, ਥੱਲੇ, ਦੇ ਹੇਠਾਂ, podo, popod, испод, chini ya,
  mvunguni mwa, கீழே, அடியில், கீழ், కింద, క్రింద, అడుగున, sa ilalim ng, sa ilalim, sa ibaba ng, کے نیچے, نیچے,
  تلے, أسفل, بأسفل, নীচে, dospod, unterm, unters, κάτω απ', από κάτω από, debajo del, abajo del, در زیر, به زیر,
  alapuolella, en dessous du, au-dessous de, אל מתחת, नीचे, तले, alatti, dibawah, di kolong, sotto al, sotto alla,
  al di sotto di, の下へ, のしたに, の真下に, 밑으로, 아래로, eronder, poniżej, debaixo da, debaixo do, embaixo da, embaixo do,
  dedesubtul, подо, ниже, inunder, ด้านใต้, ข้างล่าง, altındaki, нижче, xuống dưới, gầm, 下边, 下頭
- above, over | 上方, の上方に, 真上に, 위쪽에, 상공에, au-dessus de, por encima de, arriba de, acima de, فوق, เหนือ, phía trên,
  über, oberhalb, sopra, al di sopra di, над, yukarısına, yukarısında, boven, nad, ponad, से ऊपर, di sebelah atas,
  ovanför, över, понад, nade, πάνω από, από πάνω, מעל, بالای, بر فراز, yläpuolelle, yläpuolella, ylle, fölé, fölött,
  felett, deasupra, উপর দিয়ে, ঊর্ধ্বে, отгоре над, per sobre de, per damunt de, oven over, ovenover, થી ઉપર,
  ની ઉપરની બાજુ, iznad, च्या वरती, च्या वरच्या बाजूला, melepasi, ovenfor, ਤੋਂ ਉੱਪਰ, ਦੇ ਉੱਪਰ, nado, изнад, hewani
  juu ya, upande wa juu wa, மேலாக, மேற்புறமாக, உயரே, పైగా, ఎగువన, మీదుగా, sa itaas ng, sa taas ng, سے اوپر, کے
  اوپر, أعلى من, উপরে, ওপরে, überm, übers, επάνω από, πάνω απ', por encima del, por arriba de, بالا سر, بالاتر
  از, yllä, au-dessus du, par-dessus, אל מעל, के ऊपर, feletti, di atas, melayang di atas, al di sopra del, al
  di sopra della, の真上に, の上空に, 위쪽으로, erboven, powyżej, acima da, acima do, por cima de, pe deasupra, надо, выше,
  อยู่เหนือ, เหนือขึ้นไป, yukarısındaki, вище, bên trên, phía bên trên, 正上方, 上空
- next to, beside, near, by, close to, alongside, adjacent to, nearby | 旁边, 附近, の隣に, の横に, の近くに, 옆에, 근처에, à côté
  de, près de, al lado de, junto a, cerca de, ao lado de, perto de, بجانب, بالقرب من, ข้างๆ, ใกล้, bên cạnh, cạnh,
  gần, neben, nahe, accanto a, vicino a, рядом с, возле, около, yanına, yanında, yanındaki, naast, dichtbij, obok,
  blisko, के पास, के बगल में, di samping, dekat, bredvid, nära, біля, поруч, поряд, vedle, blízko, poblíž, δίπλα,
  κοντά, πλάι, ליד, לצד, קרוב, کنار, نزدیک, پهلوی, viereen, vieressä, lähelle, mellé, mellett, közelébe, lângă,
  alături, aproape de, পাশে, কাছে, до, близо до, край, покрай, al costat de, a prop de, prop de, vora, ved siden
  af, ved, nær, tæt på, પાસે, બાજુમાં, નજીક, pored, pokraj, kraj, blizu, जवळ, शेजारी, बाजूला, di sebelah, sebelah,
  di sisi, ved siden av, i nærheten av, ਕੋਲ, ਨੇੜੇ, ਲਾਗੇ, ਦੇ ਨਾਲ, vedľa, pri, ku, поред, покрај, крај, близу, karibu
  na, kando ya, pembeni ya, pembeni mwa, அருகில், பக்கத்தில், அருகே, கிட்ட, పక్కన, దగ్గర, ప్రక్కన, వద్ద, sa tabi
  ng, katabi ng, malapit sa, کے پاس, کے قریب, کے ساتھ, کے برابر, جنب, بجوار, يم, কাছাকাছি, u, bei, beim, in die
  nähe, δίπλα στο, δίπλα στη, κοντά στο, πλάι σε, al lado del, junto al, cerca del, بغل, lähellä, à côté du, près
  du, על יד, के बाजू में, के नज़दीक, melletti, deket, accanto al, accanto alla, vicino al, vicino alla, のそばに,
  옆으로, 가까이, bij, vlakbij, koło, przy, ao lado da, ao lado do, perto da, perto do, alături de, у, brevid, intill,
  jämte, ใกล้ๆ, ถัดจาก, yakınına, поруч з, коло, поряд із, kế bên, 旁邊, 边上
- behind, at the back of, in back of | 后面, 背后, の後ろに, の裏に, 뒤에, derrière, detrás de, atrás de, خلف, وراء, ข้างหลัง,
  ด้านหลัง, phía sau, đằng sau, hinter, dietro, за, позади, arkasına, arkasında, achter, za, के पीछे, di belakang,
  bakom, позаду, ззаду, πίσω από, מאחורי, מאחור, پشت, پشت سر, taakse, takana, mögé, mögött, în spatele, înapoia,
  পিছনে, পেছনে, зад, отзад зад, darrere, darrere de, al darrere de, bag, bag ved, bagved, પાછળ, ની પાછળ, iza,
  odostraga, मागे, पाठीमागे, ke belakang, belakang, bak, bakenfor, ਪਿੱਛੇ, ਦੇ ਪਿੱਛੇ, ਮਗਰ, poza, иза, отпозади,
  nyuma ya, பின்னால், பின்னே, பின்னாடி, వెనుక, వెనక, వెనకాల, sa likod ng, sa likuran ng, کے پیچھے, پیچھے, ورا,
  আড়ালে, vzadu za, dozadu za, hinterm, hinters, dahinter, πίσω απ', από πίσω από, detrás del, atrás del, در پشت,
  taa, à l'arrière de, à l'arrière du, אל מאחורי, पीछे, mögötti, dibelakang, di balik, dietro al, dietro alla,
  のうしろに, の背後に, 뒤로, 뒤쪽에, 뒤편에, erachter, z tyłu za, atrás da, atrás do, por trás de, după, în dosul, сзади от, på
  baksidan av, หลัง, ด้านหลังของ, arkasındaki, ardına, ззаду від, sau, ra sau, 後面, 后头
- in front of, to the front of, before | 前面, 前方, の前に, の手前に, 앞에, devant, delante de, frente a, na frente de, em
  frente a, أمام, ข้างหน้า, ด้านหน้า, phía trước, trước, vor, davanti a, di fronte a, перед, önüne, önünde, vóór,
  przed, के सामने, के आगे, di depan, ke depan, framför, попереду, před, přede, μπροστά από, μπροστά σε, לפני,
  מול, جلوی, مقابل, روبروی, eteen, edessä, elé, előtt, în fața, dinaintea, সামনে, пред, отпред пред, davant, davant
  de, al davant de, foran, hen foran, સામે, આગળ, ispred, pred, समोर, पुढे, di hadapan, depan, framfor, ਸਾਹਮਣੇ,
  ਅੱਗੇ, ਮੂਹਰੇ, predo, испред, mbele ya, முன்னால், முன்னே, முன்னாடி, எதிரே, ముందు, ఎదురుగా, ముందర, sa harap ng,
  sa harapan ng, sa tapat ng, کے سامنے, سامنے, کے آگے, قدام, جدام, সম্মুখে, সুমুখে, vorm, vors, davor, μπροστά
  στο, μπροστά στη, μπρος από, delante del, enfrente de, frente al, etupuolelle, en face de, en face du, ממול,
  सामने, előtti, didepan, davanti al, davanti alla, di fronte al, di fronte alla, のまえに, の正面に, 앞으로, 앞쪽에, 앞에다, voor,
  ervoor, przede, na frente da, na frente do, à frente da, à frente do, înaintea, передо, спереди от, på framsidan
  av, ตรงหน้า, หน้า, ด้านหน้าของ, önündeki, поперед, спереду від, đằng trước, trước mặt, 前边, 前邊, 跟前
- between, in between | 之间, の間に, の間の, 사이에, entre, بين, ระหว่าง, giữa, ở giữa, zwischen, tra, fra, между, arasına,
  arasında, arasındaki, tussen, między, pomiędzy, के बीच, di antara, mellan, між, поміж, mezi, ανάμεσα, μεταξύ,
  בין, بین, میان, väliin, välissä, közé, között, între, printre, মাঝে, মাঝখানে, помежду, enmig de, mellem, imellem,
  વચ્ચે, ની વચ્ચે, između, među, दरम्यान, मधोमध, antara, mellom, imellom, ਵਿਚਕਾਰ, ਵਿਚਾਲੇ, medzi, pomedzi, између,
  међу, kati ya, katikati ya, baina ya, இடையில், இடையே, நடுவே, మధ్య, మధ్యలో, నడుమ, sa pagitan ng, pagitan ng,
  کے درمیان, کے بیچ, درمیان, ما بين, فيما بين, মধ্যিখানে, doprostřed mezi, dazwischen, ανάμεσα στο, ανάμεσα στη,
  entremedio de, entre medias de, مابین, لای, välille, dans l'espace entre, לבין, באמצע בין, के बीच में, közötti,
  közt, diantara, di sela, in mezzo tra, のあいだに, の間へ, 사이로, 사이에다, ertussen, tussenin, por entre, dintre, меж, посередине
  между, emellan, mittemellan, ตรงกลางระหว่าง, กลางระหว่าง, vào giữa, xen giữa, 之間, 两者中间
- away from, far from | 远离, から離して, から遠くに, 멀리, 떨어진, loin de, lejos de, longe de, بعيدا عن, ห่างจาก, ไกลจาก, xa,
  cách xa, weg von, fern von, lontano da, подальше от, вдали от, uzağa, uzakta, weg van, ver van, z dala od, daleko
  od, से दूर, jauh dari, bort från, långt från, подалі від, далеко від, pryč od, dál od, μακριά από, הרחק, רחוק,
  دور از, kauas, kauemmas, poispäin, távol, messze, távolabb, departe de, দূরে, далеч от, далече от, по-далеч
  от, lluny de, allunyat de, væk fra, langt fra, થી દૂર, દૂર, આઘે, dalje od, podalje od, पासून दूर, दूर, पासून
  लांब, jauh daripada, bort fra, vekk fra, ਤੋਂ ਦੂਰ, ਦੂਰ, ਪਰੇ, ďalej od, ďaleko od, preč od, даље од, далеко од,
  подаље од, mbali na, தூரமாக, தொலைவில், விலகி, దూరంగా, నుండి దూరంగా, malayo sa, palayo sa, سے دور, دور, بعيد
  عن, থেকে দূরে, weg vom, entfernt von, μακριά απ', lejos del, alejado de, دورتر از, kaukana, loin du, à l'écart
  de, רחוק מ, से परे, messzebb, menjauh dari, menjauhi, lontano dal, lontano dalla, から離れた, 떨어지게, uit de buurt
  van, dalej od, longe da, longe do, mai departe de, далеко от, bort ifrån, ให้ห่าง, uzağına, uzaktaki, геть від,
  ra xa, xa khỏi, 遠離, 离远点
- from, out of, off, off of | 从, から, 에서, 로부터, depuis, hors de, desde, a partir de, de dentro de, من, จาก, ออกจาก,
  từ, khỏi, aus, von, dal, dalla, из, со, içinden, üstünden, uit, vanaf, z, ze, से, में से, dari, från, ur, з,
  із, від, od, από, μέσα από, מן, מתוך, از, از روی, از داخل, päältä, sisältä, pois, közül, tetejéről, belsejéből,
  din, de pe, de la, থেকে, হতে, от, отвътре от, des de, de dins de, de sobre de, fra, ud af, op af, ned fra, થી,
  માંથી, પરથી, ઉપરથી, iz, sa, s, मधून, वरून, पासून, तून, daripada, keluar dari, ut av, opp av, ਤੋਂ, ਵਿੱਚੋਂ, ਉੱਤੋਂ,
  'ਚੋਂ, zo, са, с, од, kutoka, toka, kutoka kwenye, kutoka ndani ya, இருந்து, லிருந்து, இலிருந்து, నుండి, నుంచి,
  లోంచి, మీంచి, mula sa, galing sa, buhat sa, سے, میں سے, پر سے, من على, من داخل, ভেতর থেকে, zpod, vom, απ', de
  encima de, از توی, hors du, מ, पर से, belőle, róla, dari dalam, dari atas, dallo, dai, の中から, の上から, 으로부터, van,
  vanuit, spod, de dentro da, de dentro do, de cima da, de cima do, dintr-un, dintr-o, изо, ifrån, ut ur, มาจาก,
  üzerinden, зі, зо, ra khỏi, 從
- outside | 外面, の外に, 밖에, 바깥에, dehors, à l'extérieur de, fuera de, afuera, fora de, خارج, ข้างนอก, นอก, bên ngoài,
  ngoài, außerhalb, draußen, fuori, снаружи, вне, dışına, dışında, buiten, na zewnątrz, poza, के बाहर, di luar,
  utanför, зовні, поза, назовні, mimo, venku, vně, έξω, έξω από, מחוץ, בחוץ, بیرون, ulkopuolelle, ulkopuolella,
  ulos, kívül, kívülre, afară, în afara, বাইরে, извън, вън от, навън, fora, a fora de, uden for, udenfor, બહાર,
  ની બહાર, izvan, van, vani, बाहेर, च्या बाहेर, ke luar, luar, utenfor, på utsiden av, ਬਾਹਰ, ਦੇ ਬਾਹਰ, von, vonku,
  изван, ван, напоље, nje, nje ya, வெளியே, வெளியில், బయట, వెలుపల, sa labas ng, sa labas, باہر, کے باہر, برا, بره,
  বাহিরে, außen, απέξω, fuera, fuera del, بیرون از, خارج از, en dehors de, החוצה, बाहर, kint, diluar, all'esterno,
  al di fuori di, の外へ, の外側に, 밖으로, 바깥쪽에, erbuiten, fora da, fora do, do lado de fora, în exteriorul, наружу, på
  utsidan av, ด้านนอก, dışarı, dışarıya, ззовні, ra ngoài, 外边, 外頭, 外头
- around | 周围, 围绕, の周りに, 주위에, 주변에, autour de, alrededor de, ao redor de, em volta de, حول, รอบ, xung quanh, quanh,
  herum, rund um, intorno a, attorno a, вокруг, etrafına, çevresine, rondom, wokół, dookoła, के चारों ओर, di sekitar,
  sekeliling, runt, omkring, навколо, довкола, kolem, okolo, γύρω, γύρω από, סביב, מסביב, اطراف, دور تا دور, ympärille,
  ympärillä, köré, körül, în jurul, împrejur, চারপাশে, চারদিকে, около, наоколо, al voltant de, entorn de, rundt
  om, આસપાસ, ફરતે, oko, भोवती, आजूबाजूला, di sekeliling, sekitar, rundt, ਦੁਆਲੇ, ਆਲੇ-ਦੁਆਲੇ, dookola, око, kuzunguka,
  pande zote za, சுற்றி, சுற்றிலும், చుట్టూ, చుట్టూరా, sa paligid ng, sa palibot ng, کے گرد, ارد گرد, آس پاس,
  حوالين, حوالي, ঘিরে, dokola, um, ums, γύρω γύρω, τριγύρω, alrededor del, en torno a, دور, ympäri, autour du,
  autour des, के चारों तरफ, के इर्द-गिर्द, körbe, mengelilingi, intorno al, attorno al, のまわりに, の周囲に, 둘레에, rond,
  om, naokoło, à volta de, em torno de, împrejurul, кругом, kring, รอบๆ, ล้อมรอบ, etrafında, çevresinde, навкруги,
  chung quanh, 周圍, 四周, 周边
- against | 靠着, 抵着, に立てかけて, に寄せて, 기대어, contre, contra, encostado em, مستندا إلى, พิง, ชิด, tựa vào, sát, gegen,
  contro, вплотную к, karşı, dayalı, tegen, oparty o, के सहारे, bersandar pada, menempel, mot, впритул до, проти,
  proti, těsně k, κόντρα, κολλητά σε, כנגד, צמוד, چسبیده به, تکیه به, vasten, vastaan, nekitámasztva, ellen, lipit
  de, sprijinit de, ঠেকিয়ে, গা ঘেঁষে, срещу, опрян на, опряна на, arrambat a, mod, op ad, op mod, અડીને, ટેકે,
  uz, uza, nasuprot, टेकून, लागून, rapat ke, inntil, ਨਾਲ ਲਾ ਕੇ, ਦੇ ਸਹਾਰੇ, oproti, уз, уза, наспрам, dhidi ya,
  kuegemea, ஒட்டி, சாய்த்து, ఆనించి, ఆనుకుని, nakasandal sa, pasandal sa, nakadikit sa, سے لگا کر, کے سہارے, لصق,
  ملاصق, لازق في, ঘেঁষে, হেলান দিয়ে, o, dagegen, κόντρα σε, κόντρα στο, apoyado contra, tout contre, בצמוד, से
  सटाकर, से टिकाकर, neki, menempel ke, mepet, addosso a, a ridosso di, にくっつけて, にぴったり, 기대서, 붙여서, 바짝, tegenaan,
  ertegen, tuż przy, encostado na, encostado no, rezemat de, впритык к, emot, แนบ, yaslı, упритул до, sát vào,
  dựa vào, áp vào, 靠著, 贴着, 抵住
- without, except, instead of | 除了, 而不是, なしで, 以外, の代わりに, 없이, 빼고, 대신, sans, sauf, au lieu de, sin, excepto, en
  vez de, sem, exceto, em vez de, بدون, باستثناء, بدلا من, โดยไม่, ยกเว้น, แทน, ngoại trừ, thay vì, ohne, außer,
  statt, senza, tranne, invece di, без, кроме, вместо, olmadan, hariç, yerine, zonder, behalve, in plaats van,
  bez, oprócz, zamiast, के बिना, को छोड़कर, के बजाय, tanpa, kecuali, alih-alih, utan, utom, istället för, крім,
  замість, kromě, namísto, χωρίς, εκτός από, αντί, בלי, חוץ, במקום, به جز, به جای, ilman, paitsi, sijaan, nélkül,
  kivéve, helyett, fără, cu excepția, în loc de, ছাড়া, বাদে, বদলে, освен, sense, excepte, en lloc de, en comptes
  de, uden, undtagen, i stedet for, bortset fra, વગર, વિના, સિવાય, બદલે, osim, umjesto, शिवाय, ऐवजी, वगळून, selain,
  bukannya, uten, unntatt, bortsett fra, ਬਿਨਾਂ, ਬਗੈਰ, ਸਿਵਾਏ, ਦੀ ਬਜਾਏ, okrem, namiesto, осим, уместо, bila, isipokuwa,
  badala ya, இல்லாமல், தவிர, பதிலாக, లేకుండా, తప్ప, బదులు, బదులుగా, maliban sa, sa halip na, imbes na, nang walang,
  کے بغیر, کے سوا, کے علاوہ, کے بجائے, من غير, ما عدا, místo, anstatt, αντί για, δίχως, en lugar de, غیر از, sijasta,
  excepté, ללא, חוץ מ, के अलावा, eccetto, を除いて, じゃなくて, 제외하고, ao invés de, în afară de, förutom, นอกจาก, แทนที่จะ,
  ไม่เอา, окрім, trừ, 除外
halt:
- stop, halt, freeze, cease, quit | 停, 停止, 停下, 停下来, 住手, 别动, 不要动, 止まって, 止まれ, 止めて, やめて, やめろ, ストップ, 動かないで, 動くな, 멈춰,
  멈춰줘, 멈추세요, 정지, 중지, 그만, 그만해, 스톱, arrête, arrêtez, arrête-toi, stop, stoppe, halte-là, cesse, ne bouge pas, detente,
  deténgase, detén, párate, pare, parar, basta ya, quieto, pare agora, parem, توقف, توقفي, قف, أوقف, لا تتحرك,
  หยุด, หยุดเดี๋ยวนี้, อย่าขยับ, dừng, dừng lại, ngừng, ngưng, đứng yên, stopp, halt, anhalten, aufhören, hör
  auf, stehen bleiben, fermati, fermo, si fermi, fermatevi, smettila, smetti, стоп, стой, стойте, остановись,
  остановитесь, прекрати, замри, dur, durun, durdur, kıpırdama, stoppen, hou op, houd op, sta stil, stój, zatrzymaj
  się, zatrzymaj, przestań, रुको, रुकिए, रुकें, रुक जाओ, रोको, berhenti, hentikan, setop, stanna, stoppa, sluta,
  stå still, стій, стійте, зупинись, зупинися, зупиніться, зупини, припини, перестань, stůj, stůjte, zastav, zastav
  se, zastavte, přestaň, přestaňte, ani hnout, σταμάτα, σταμάτησε, σταματήστε, στοπ, ακίνητος, πάψε, עצור, עצרי,
  עצרו, תעצור, תעצרי, הפסק, תפסיק, תפסיקי, סטופ, ایست, بایست, بایستید, وایسا, وایستا, متوقف شو, متوقف کن, دست
  نگه دار, seis, pysähdy, pysähtykää, pysäytä, lopeta, lopettakaa, állj, állj meg, állj le, álljon meg, megállj,
  hagyd abba, oprește, oprește-te, opriți, opriți-vă, stai, încetează, থামো, থামুন, থাম, থামাও, থেমে যাও, স্টপ,
  deja de, deje de, dejá de, hören sie auf, smetti di, pare de, para de, arrête de, cesse de, хватит, stop met,
  hold op, slutt, спри, prestani, tigil, itigil, நிறுத்து, رکو, atura, prestaň, спрете, престани, para, atura't,
  stands, stå stille, અટકો, થોભો, અટકી જા, સ્ટોપ, stani, zaustavi se, थांब, थांबा, थांबव, स्टॉप, henti, stans,
  ਰੁਕ, ਰੁਕੋ, ਰੁਕ ਜਾਓ, ਸਟਾਪ, stoj, стани, заустави се, simama, acha, sitisha, koma, நிறுத்துங்கள், நில், ஸ்டாப்,
  ఆపు, ఆపండి, ఆగు, స్టాప్, tumigil, hinto, رک جاؤ, رک جائیں, اسٹاپ
- wait, pause, hold on, hang on | 等等, 等一下, 稍等, 等待, 暂停, 且慢, 待って, 待て, ちょっと待って, お待ちください, 一時停止, 기다려, 기다리세요, 잠깐, 잠깐만,
  잠시만, 일시 정지, attends, attendez, patiente, pause, un instant, espera, espere, aguarda, pausa, un momento, aguarde,
  peraí, um momento, انتظر, انتظري, لحظة, تمهل, รอ, รอก่อน, เดี๋ยวก่อน, หยุดชั่วคราว, đợi, chờ, khoan, khoan đã,
  tạm dừng, warte, warten, moment, pausiere, aspetta, aspetti, attendi, un attimo, подожди, подождите, погоди,
  жди, пауза, bekle, bekleyin, duraklat, bir dakika, wacht, wacht even, pauze, pauzeer, czekaj, poczekaj, zaczekaj,
  chwileczkę, wstrzymaj, ठहरो, ठहरिए, इंतजार करो, एक मिनट, tunggu, tunggu dulu, sebentar, jeda, vänta, paus, ett
  ögonblick, зачекай, почекай, чекай, зачекайте, стривай, počkej, počkejte, čekej, vydrž, pauza, περίμενε, περιμένετε,
  στάσου, παύση, μισό λεπτό, חכה, חכי, תחכה, המתן, רגע, صبر کن, صبر کنید, مکث کن, یک لحظه, odota, odottakaa, hetkinen,
  tauko, várj, várjál, várjon, szünet, egy pillanat, așteaptă, așteptați, pauză, stai puțin, অপেক্ষা করো, অপেক্ষা
  করুন, দাঁড়াও, দাঁড়ান, чакай, изчакай, почакайте, esperi, un moment, vent, vent lidt, et øjeblik, રાહ જો, રાહ
  જુઓ, ઊભા રહો, એક મિનિટ, čekaj, pričekaj, pričekajte, जरा थांब, वाट बघ, वाट पहा, एक मिनिट, sekejap, kejap, vent
  litt, et øyeblikk, ਠਹਿਰੋ, ਠਹਿਰ, ਉਡੀਕ ਕਰੋ, ਇੱਕ ਮਿੰਟ, počkaj, počkajte, čakaj, чекај, сачекај, сачекајте, subiri,
  ngoja, subiri kidogo, tulia, காத்திரு, பொறு, இரு, கொஞ்சம் இருங்கள், ఆగండి, వేచి ఉండు, ఒక్క నిమిషం, కాసేపు ఆగు,
  teka, sandali, hintay, saglit, ٹھہرو, ٹھہریں, انتظار کرو, ایک منٹ
- cancel, abort, never mind, forget it | 取消, 中止, 终止, 算了, 作罢, キャンセル, 取り消して, 中断, やっぱりやめて, 忘れて, 취소, 취소해, 중단, 됐어,
  관둬, 신경 쓰지 마, annule, annulez, abandonne, laisse tomber, oublie, cancela, cancele, cancelar, aborta, olvídalo,
  déjalo estar, aborte, esquece, esqueça, deixa pra lá, ألغ, إلغاء, الغي, انس الأمر, لا عليك, ยกเลิก, ช่างมัน,
  ไม่เอาแล้ว, hủy, huỷ, hủy bỏ, thôi bỏ đi, quên đi, abbrechen, abbruch, brich ab, vergiss es, lass es, annulla,
  interrompi, lascia stare, lascia perdere, отмена, отмени, отмените, отставить, забудь, iptal, iptal et, vazgeç,
  vazgeçtim, boş ver, annuleer, annuleren, afbreken, laat maar, vergeet het, anuluj, przerwij, nieważne, zapomnij,
  रद्द, रद्द करो, रहने दो, भूल जाओ, batal, batalkan, lupakan, tidak jadi, avbryt, glöm det, strunta i det, скасуй,
  скасувати, відміни, відбій, zruš, zrušit, přeruš, zapomeň na to, nech to být, ακύρωσε, άκυρο, ακύρωση, ξέχνα
  το, άσ' το, בטל, תבטל, ביטול, לא משנה, שכח מזה, لغو, لغو کن, کنسل, ولش کن, بی‌خیال, peruuta, peru, keskeytä,
  unohda, anna olla, mégse, mégsem, szakítsd meg, felejtsd el, hagyd csak, anulează, renunță, abandonează, las-o
  baltă, বাতিল, বাতিল করো, বাদ দাও, ভুলে যাও, откажи, прекрати, забрави, cancel·la, anul·la, deixa-ho estar, oblida-ho,
  annuller, afbryd, glem det, lige meget, રદ કરો, રહેવા દો, રહેવા દે, કેન્સલ, otkaži, odustani, prekini, zaboravi,
  रद्द कर, रद्द करा, राहू दे, कॅन्सल, tak jadi, kanseller, dropp det, ਰੱਦ ਕਰੋ, ਰਹਿਣ ਦਿਓ, ਰਹਿਣ ਦੇ, ਕੈਂਸਲ, zrušte,
  zabudni na to, nechaj to tak, одустани, прекини, заборави, ghairi, batilisha, sahau, achana nayo, ரத்து செய்,
  கேன்சல், பரவாயில்லை, மறந்துவிடு, రద్దు చేయి, క్యాన్సిల్, మర్చిపో, పర్వాలేదు, kanselahin, huwag na, kalimutan
  mo na, hayaan mo na, منسوخ کرو, کینسل, رہنے دو, بھول جاؤ
- enough | 够了, 可以了, 行了, もういい, 十分, そこまで, 충분해, 이제 됐어, 그만하면 됐어, assez, ça suffit, basta, suficiente, chega, já chega,
  كفى, يكفي, خلاص, พอ, พอแล้ว, đủ rồi, thôi, genug, es reicht, das reicht, abbastanza, хватит, достаточно, довольно,
  yeter, yeterli, genoeg, dość, dosyć, wystarczy, बस करो, काफी है, बहुत हुआ, cukup, sudah cukup, det räcker, nog
  nu, досить, годі, вистачить, достатньо, dost, stačí, to stačí, αρκετά, φτάνει, αρκεί, די, מספיק, بس, بسه, بس
  کن, بس است, کافیه, کافی است, riittää, jo riittää, elég, elég volt, elég lesz, destul, ajunge, suficient, যথেষ্ট,
  ব্যস, আর না, стига, достатъчно, prou, ja n'hi ha prou, nok, det er nok, så er det nok, બસ, બસ કરો, બહુ થયું,
  dosta, dovoljno, पुरे, बस कर, बास, पुरे झाले, cukuplah, det holder, ਬਸ, ਬੱਸ ਕਰੋ, ਬਹੁਤ ਹੋ ਗਿਆ, dosť, доста, довољно,
  inatosha, imetosha, yatosha, போதும், போதுமானது, చాలు, ఇక చాలు, tama na, sapat na, awat na, بس کرو, کافی ہے,
  بہت ہو گیا
- hold off, postpone, skip, call off | 暂缓, 推迟, 延期, 보류, reporte, pospón, adie, أجل, hoãn, verschieb, rimanda, отложи,
  ertele, odłóż na później, tunda, skjut upp, отложете, пропусни, ajorna, posposa, salta't, suspèn, udskyd, spring
  over, aflys, vent med, મુલતવી રાખો, મોકૂફ રાખો, પછી કરજો, odgodi, odgodite, preskoči, पुढे ढकल, नंतर कर, स्थगित
  करा, tangguh, tangguhkan, langkau, utsett, hopp over, avlys, ਮੁਲਤਵੀ ਕਰੋ, ਟਾਲ ਦਿਓ, ਬਾਅਦ ਵਿੱਚ ਕਰਨਾ, preskoč, vynechaj,
  odlož to na neskôr, прескочи, прескочите, одложи за касније, ahirisha, acha kwanza, ruka, ஒத்திவை, தள்ளிப்போடு,
  பிறகு பார்க்கலாம், వాయిదా వేయి, దాటవేయి, తర్వాత చూద్దాం, ipagpaliban, laktawan, mamaya na, saka na, ملتوی کرو,
  ٹال دو, بعد میں کرنا
- back off, back away, stand back, hands off, let go, stand down, end the task | 后退, 放手, 结束任务, 下がって, 물러나, recule,
  reculez, retrocede, apártate, recue, afaste-se, تراجع, ถอย, lùi lại, finger weg, zurücktreten, abbrechen, brich,
  indietreggia, отойди, geri çekil, handen af, cofnij się, पीछे हटो, mundur, backa, отдръпни се, дръпни се, долу
  ръцете, отстъпи, aparta't, recula, fes-te enrere, mans fora, træd tilbage, gå væk, fingrene væk, giv slip, પાછળ
  હટો, પાછળ હટ, દૂર રહો, હાથ હટાવો, odmakni se, makni se, ruke dalje, povuci se, मागे हो, मागे व्हा, दूर हो, हात
  काढ, undur, berundur, ke tepi, lepas tangan, trekk deg tilbake, gå vekk, fingrene vekk, slipp taket, ਪਿੱਛੇ ਹਟੋ,
  ਪਿੱਛੇ ਹਟ, ਹਟ ਜਾਓ, ਹੱਥ ਹਟਾਓ, ustúp, odstúp, ruky preč, cúvni, одмакни се, склони се, руке даље, повуци се, rudi
  nyuma, ondoka, kaa mbali, ondoa mkono, விலகு, பின்னால் போ, கையை எடு, தள்ளி நில், వెనక్కి వెళ్లు, వెనక్కి జరుగు,
  తప్పుకో, చెయ్యి తీయి, atras, umatras, lumayo ka, bitaw, پیچھے ہٹو, پیچھے ہٹیں, ہٹ جاؤ, ہاتھ ہٹاؤ
negation:
- not, don't, do not, no, doesn't, shouldn't, mustn't, must not, cannot | 不, 不要, 别, 別, 勿, 请勿, 没, 没有, 不能, 不可, 不该,
  不应该, ない, ないで, ないでください, ません, しないで, するな, いけない, だめ, ダメ, いいえ, 置かないで, 置くな, 入れないで, 入れるな, 乗せないで, 載せないで, 開けないで, 開けるな,
  閉めないで, 閉めるな, 動かさないで, 動かすな, 移動しないで, 取らないで, つけないで, 消さないで, 押さないで, 触らないで, 안, 못, 아니, 아니요, 마, 마라, 마세요, 마십시오, 말아, 말고,
  않아, 않다, 안 돼, 하지 마, 놓지 마, 놓지 마세요, 넣지 마, 두지 마, 올리지 마, 열지 마, 열지 마세요, 닫지 마, 옮기지 마, 움직이지 마, 집지 마, 켜지 마, 끄지 마, 밀지
  마, ne, n', pas, non, aucun, aucune, no, ni, tampoco, ningún, ninguna, não, nem, nenhum, nenhuma, لا, لم, لن,
  ليس, ألا, عدم, لا تضع, لا تفتح, لا تحرك, ไม่, อย่า, ไม่ได้, ไม่ควร, không, đừng, chớ, chẳng, không nên, nicht,
  kein, keine, keinen, nein, nessun, nessuna, né, не, нет, ни, değil, hayır, yapma, yapmayın, etme, etmeyin, koyma,
  koymayın, yerleştirme, yerleştirmeyin, açma, açmayın, kapatma, kapatmayın, taşıma, taşımayın, götürme, oynatma,
  alma, almayın, kaldırma, itme, itmeyin, dokunma, çıkarma, bırakma, niet, geen, nee, nie, żaden, żadnej, नहीं,
  मत, न, ना, tidak, jangan, janganlah, bukan, tak, nggak, inte, ej, nej, ingen, inget, inga, ні, не можна, не
  слід, не смій, není, nesmíš, nesmí, nedělej, nedávej, nepokládej, neber, nezvedej, neotvírej, neotevírej, nezavírej,
  nezapínej, nevypínej, nepřesouvej, nehýbej, nesahej, μη, μην, δεν, δε, όχι, δεν πρέπει, לא, אין, אל, نه, نباید,
  نیست, نکن, نکنید, نگذار, نذار, نده, نبر, نیاور, نبند, نزن, برندار, نریز, älä, älkää, ei, et, en, eivät, ei saa,
  se, sem, nehogy, nu, să nu, nici, না, নয়, নেই, নি, কোরো না, করবেন না, রেখো না, låt bli, lad være, la være,
  koymayınız, açmayınız, kapatmayınız, çıkarmayın, çıkarmayınız, bırakmayın, bırakmayınız, almayınız, taşımayınız,
  yakma, yakmayın, yakmayınız, atma, atmayın, atmayınız, oynatmayın, oynatmayınız, dokunmayın, dokunmayınız, kaldırmayın,
  kaldırmayınız, asma, asmayın, asmayınız, basma, basmayın, basmayınız, sokma, sokmayın, sokmayınız, itmeyiniz,
  yerleştirmeyiniz, çekme, çekmeyin, çekmeyiniz, götürmeyin, götürmeyiniz, getirme, getirmeyin, getirmeyiniz,
  söndürme, söndürmeyin, söndürmeyiniz, çevirme, çevirmeyin, çevirmeyiniz, verme, vermeyin, vermeyiniz, dökme,
  dökmeyin, dökmeyiniz, silme, silmeyin, silmeyiniz, sürme, sürmeyin, sürmeyiniz, ikke, nemoj, huwag, வேண்டாம்,
  نہیں, usiweke, недей, بلاش, ما تحط, недейте, не трябва, не бива, няма, tampoc, નહીં, નહિ, ન, ના, નથી, મા, મૂકશો
  નહીં, ખોલશો નહીં, બંધ કરશો નહીં, ખસેડશો નહીં, લેશો નહીં, ચાલુ કરશો નહીં, ધકેલશો નહીં, અડશો નહીં, nemojte, ne
  smiješ, nije, nemojmo, नको, नकोस, नका, नाही, नये, नयेस, ठेवू नको, उघडू नको, बंद करू नको, हलवू नको, घेऊ नको,
  चालू करू नको, ढकलू नको, हात लावू नको, usah, nei, ਨਾ, ਨਹੀਂ, ਮਤ, ਨਈਂ, nesmieš, nesmiete, nedávaj, nedávajte, neklaď,
  neklaďte, nepokladaj, nepokladajte, nepolož, nevkladaj, neotváraj, neotvárajte, nezatváraj, nezatvárajte, nezavieraj,
  nepresúvaj, nepresúvajte, nepremiestňuj, nehýb, nehýbte, neberte, nedvíhaj, nezdvíhaj, nezapínaj, nezapínajte,
  nevypínaj, nevypínajte, netlač, netlačte, neposúvaj, neposúvajte, nestláčaj, nedotýkaj sa, nedotýkajte sa, nechytaj,
  nechytajte, nerob, nechcem, немој, немојте, не смеш, није, немојмо, si, sio, siyo, hapana, sitaki, hupaswi,
  huwezi, msiweke, usiiweke, usikiweke, usiliweke, usitie, usifungue, msifungue, usiufungue, usiifungue, usifunge,
  msifunge, usiufunge, usiifunge, usihamishe, usisogeze, usilete, usipeleke, usichukue, msichukue, usiichukue,
  usikichukue, usitoe, usiwashe, msiwashe, usiiwashe, usizime, msizime, usiizime, usisukume, msisukume, usiguse,
  msiguse, usiiguse, usikiguse, usifanye, வேணாம், இல்லை, கூடாது, முடியாது, அல்ல, வைக்காதே, வைக்காதீர்கள், வைக்காதீங்க,
  போடாதே, போடாதீர்கள், திறக்காதே, திறக்காதீர்கள், மூடாதே, மூடாதீர்கள், நகர்த்தாதே, நகர்த்தாதீர்கள், எடுக்காதே,
  எடுக்காதீர்கள், எடுக்காதீங்க, செய்யாதே, செய்யாதீர்கள், பண்ணாதே, பண்ணாதீங்க, இயக்காதே, இயக்காதீர்கள், அணைக்காதே,
  அணைக்காதீர்கள், தள்ளாதே, தள்ளாதீர்கள், தொடாதே, தொடாதீர்கள், வைக்கக்கூடாது, வைக்கவேண்டாம், వద్దు, కాదు, లేదు,
  కూడదు, పెట్టకు, పెట్టకండి, పెట్టవద్దు, పెట్టొద్దు, పెట్టకూడదు, ఉంచకు, ఉంచకండి, ఉంచవద్దు, వేయకు, వేయకండి, వేయవద్దు,
  తెరవకు, తెరవకండి, తెరవద్దు, తెరవవద్దు, మూయకు, మూయకండి, మూయవద్దు, జరపకు, జరపకండి, జరపవద్దు, కదపకు, కదపవద్దు,
  తీయకు, తీయకండి, తీయవద్దు, తీసుకోకు, తీసుకోవద్దు, చేయకు, చెయ్యకు, చేయకండి, చేయవద్దు, చేయొద్దు, వెలిగించకు, ఆర్పకు,
  ఆర్పవద్దు, నెట్టకు, నెట్టకండి, నెట్టవద్దు, తాకకు, తాకకండి, తాకవద్దు, ముట్టుకోకు, ముట్టుకోవద్దు, wag, hindi,
  di, huwag mong, wag mong, نہ, مت, نا
- never | 绝不, 永远不要, 从不, 千万别, 千万不要, 決して, 絶対に, 二度と, 절대, 절대로, 결코, jamais, nunca, jamás, أبدا, أبداً, إطلاقا, مطلقا,
  ไม่เคย, เด็ดขาด, không bao giờ, đừng bao giờ, niemals, nie, keinesfalls, auf keinen fall, mai, никогда, ни в
  коем случае, asla, sakın, hiçbir zaman, nooit, nigdy, कभी नहीं, कभी मत, हरगिज़, jangan pernah, tidak pernah,
  aldrig, ніколи, нізащо, в жодному разі, nikdy, v žádném případě, ποτέ, σε καμία περίπτωση, לעולם לא, אף פעם,
  בשום אופן, هرگز, هیچ‌وقت, هیچ وقت, اصلاً, koskaan, ikinä, milloinkaan, soha, sose, sohasem, semmiképp, niciodată,
  nicidecum, în niciun caz, কখনো না, কখনও না, কখনোই, никога, в никакъв случай, mai més, ક્યારેય, કદી, કદાપિ, nikad,
  nikada, nipošto, कधीही, कधीच, अजिबात, jangan sekali-kali, jangan sesekali, aldri, ਕਦੇ ਨਹੀਂ, ਕਦੇ ਨਾ, ਹਰਗਿਜ਼,
  v žiadnom prípade, никад, никада, нипошто, kamwe, katu, asilani, ஒருபோதும், ஒருக்காலும், எப்போதுமே கூடாது, ఎప్పటికీ,
  ఎన్నడూ, ఎన్నటికీ, kailanman, kahit kailan, huwag na huwag, کبھی نہیں, کبھی مت, ہرگز
- avoid, refrain from | 避免, 避开, 切勿, 避けて, 控えて, ないように, 피해, 피하세요, 삼가, 삼가세요, 않도록, évite, évitez, abstiens-toi, evita,
  evite, abstente, abstenha-se, تجنب, امتنع, إياك, หลีกเลี่ยง, งด, tránh, vermeide, vermeiden, unterlasse, eviti,
  astieniti, избегай, избегайте, воздержись, kaçın, kaçının, vermijd, vermijden, unikaj, powstrzymaj się, बचो,
  बचें, परहेज करो, hindari, undvik, låt bli, avstå, уникай, уникайте, утримайся, vyhni se, vyvaruj se, zdrž se,
  απόφυγε, απόφευγε, αποφύγετε, הימנע, תימנע, הימנעי, اجتناب کن, خودداری کن, پرهیز کن, vältä, välttäkää, pidättäydy,
  kerüld, kerülje, tartózkodj, evită, evitați, abține-te, এড়াও, এড়িয়ে চলো, বিরত থাকো, избягвай, избягвайте,
  въздържай се, abstén-te, undgå, undlad, afstå fra, ટાળ, ટાળો, ટાળજો, izbjegavaj, izbjegavajte, suzdrži se, टाळ,
  टाळा, elak, elakkan, unngå, unnlat, avstå fra, ਬਚੋ, ਪਰਹੇਜ਼, ਗੁਰੇਜ਼, vyhni sa, vyhýbaj sa, zdrž sa, избегавај,
  избегавајте, уздржи се, epuka, jiepushe, jizuie, தவிர், தவிர்க்கவும், தவிருங்கள், మానుకో, మానుకోండి, నివారించు,
  iwasan, iwasang, umiwas, گریز, پرہیز, بچو, اجتناب
- forbidden, prohibited, not allowed | 禁止, 不许, 不准, 不允许, 严禁, 不得, 禁じる, してはいけない, てはならない, 厳禁, 금지, 금지된, 하면 안 돼, 안 됩니다,
  interdit, interdite, défendu, défense de, prohibido, prohibida, no se permite, proibido, proibida, não é permitido,
  ممنوع, محظور, غير مسموح, يمنع, ห้าม, ไม่อนุญาต, cấm, không được, không được phép, verboten, untersagt, nicht
  erlaubt, vietato, proibito, non è permesso, нельзя, запрещено, запрещается, yasak, yasaktır, izin yok, verboden,
  niet toegestaan, mag niet, zabronione, zakaz, nie wolno, मना, वर्जित, निषिद्ध, dilarang, tidak boleh, förbjudet,
  inte tillåtet, får inte, заборонено, не дозволено, забороняю, zakázáno, zákaz, není dovoleno, απαγορεύεται,
  απαγορευμένο, δεν επιτρέπεται, אסור, אסורה, חל איסור, قدغن, مجاز نیست, kielletty, kiellettyä, ei sallittu, tilos,
  tiltott, nem szabad, interzis, nu e voie, nu ai voie, নিষেধ, নিষিদ্ধ, বারণ, забранено, не е позволено, не е
  разрешено, prohibit, no està permès, forbudt, ikke tilladt, મનાઈ, પ્રતિબંધિત, મંજૂરી નથી, zabranjeno, nije dopušteno,
  nije dozvoljeno, मनाई, परवानगी नाही, tidak dibenarkan, tak boleh, ikke lov, ikke tillatt, ਮਨ੍ਹਾ, ਮਨਾਹੀ, ਇਜਾਜ਼ਤ
  ਨਹੀਂ, zakázané, nie je dovolené, nesmie sa, забрањено, није дозвољено, marufuku, hairuhusiwi, imekatazwa, தடை,
  தடைசெய்யப்பட்டது, அனுமதி இல்லை, నిషేధం, నిషిద్ధం, అనుమతి లేదు, bawal, ipinagbabawal, hindi puwede, منع, اجازت
  نہیں
- no need, needn't | 不用, 不必, 无需, 不需要, 没必要, 必要ない, 不要です, なくていい, いらない, 필요 없어, 필요 없다, 안 해도 돼, pas besoin, inutile,
  pas la peine, no hace falta, no es necesario, não precisa, não é necessário, لا داعي, لا حاجة, ไม่ต้อง, ไม่จําเป็น,
  không cần, khỏi cần, nicht nötig, unnötig, brauchst nicht, non serve, non c'è bisogno, не нужно, не надо, незачем,
  gerek yok, gerekmez, hoeft niet, niet nodig, nie trzeba, nie musisz, ज़रूरत नहीं, जरूरत नहीं, tidak perlu, tidak
  usah, tak usah, behövs inte, behöver inte, не треба, не потрібно, не варто, netřeba, nemusíš, není třeba, δεν
  χρειάζεται, δεν είναι ανάγκη, אין צורך, לא צריך, لازم نیست, نیازی نیست, نمی‌خواد, ei tarvitse, ei tarvetta,
  nem kell, nem szükséges, felesleges, nu e nevoie, nu este nevoie, nu trebuie, দরকার নেই, প্রয়োজন নেই, লাগবে
  না, няма нужда, не е нужно, не е необходимо, no cal, no fa falta, no és necessari, behøver ikke, ikke nødvendigt,
  ingen grund til, જરૂર નથી, જરૂરી નથી, ne treba, nema potrebe, ne moraš, गरज नाही, आवश्यकता नाही, tak perlu,
  tak payah, trenger ikke, ikke nødvendig, ਲੋੜ ਨਹੀਂ, ਜ਼ਰੂਰਤ ਨਹੀਂ, netreba, nemusíte, nie je potrebné, нема потребе,
  не мораш, hakuna haja, haina haja, si lazima, huhitaji, தேவையில்லை, அவசியமில்லை, வேண்டியதில்லை, అవసరం లేదు,
  అక్కర్లేదు, అనవసరం, hindi kailangan, hindi na kailangan, di na kailangan, ضرورت نہیں, ضروری نہیں
- dangerous, unsafe, bad idea, mistake | 危险, 危険, 危ない, 위험, dangereux, peligroso, perigoso, خطر, อันตราย, nguy hiểm,
  gefährlich, pericoloso, опасно, tehlikeli, gevaarlijk, niebezpieczne, खतरनाक, berbahaya, farligt, небезпечно,
  лоша идея, грешка, perillós, perillosa, mala idea, error, farlig, dårlig idé, fejl, જોખમી, ખતરનાક, અસુરક્ષિત,
  ભૂલ, opasno, loša ideja, greška, धोकादायक, असुरक्षित, चूक, bahaya, tidak selamat, silap, utrygt, feil, ਖ਼ਤਰਨਾਕ,
  ਖਤਰਨਾਕ, ਅਸੁਰੱਖਿਅਤ, ਗਲਤੀ, nebezpečné, zlý nápad, chyba, лоша идеја, hatari, si salama, wazo baya, kosa, ஆபத்து,
  ஆபத்தானது, தவறு, பாதுகாப்பற்றது, ప్రమాదం, ప్రమాదకరం, తప్పు, పొరపాటు, delikado, mapanganib, masamang ideya, mali,
  خطرناک, غیر محفوظ, غلطی
question:
- where, why, when, who, what, which, how, whether | 哪里, 哪儿, 为什么, 什么时候, 谁, 什么, 哪个, 怎么, 是否, どこ, なぜ, どうして, いつ, 誰,
  何, どれ, どの, どうやって, かどうか, 어디, 왜, 언제, 누구, 누가, 무엇, 뭐, 어느, 어떻게, où, pourquoi, quand, quoi, quel, quelle, comment,
  dónde, por qué, cuándo, quién, qué, cuál, cómo, onde, por que, quando, quem, o que, qual, como, أين, لماذا,
  متى, ماذا, أي, كيف, ที่ไหน, ทําไม, เมื่อไหร่, ใคร, อะไร, อันไหน, อย่างไร, ở đâu, tại sao, khi nào, ai, gì, cái
  nào, thế nào, wo, warum, wann, wer, was, welche, wie, ob, dove, perché, chi, che cosa, quale, come, где, куда,
  почему, когда, кто, что, какой, как, ли, nerede, nereye, neden, ne zaman, kim, hangi, nasıl, waar, waarom, wanneer,
  wat, welke, hoe, gdzie, dlaczego, kiedy, kto, co, jak, कहाँ, कहां, क्यों, कब, कौन, कौन सा, कैसे, di mana, mengapa,
  kenapa, kapan, siapa, apa, yang mana, bagaimana, var, varför, när, vem, vad, vilken, hur, де, чому, що, kde,
  proč, kdy, πού, γιατί, πότε, איפה, למה, מה, کجا, چرا, چطور, missä, miksi, mikä, hol, miért, mikor, unde, de
  ce, cine, কোথায়, কেন, কখন, къде, защо, кога, какво, on, per què, quan, qui, què, quin, com, hvor, hvorfor,
  hvornår, hvem, hvad, hvilken, hvordan, ક્યાં, કેમ, ક્યારે, કોણ, કોણે, શું, કેવી રીતે, gdje, zašto, kada, tko,
  कुठे, कशाला, कधी, कोण, कोणी, काय, कसे, कोणता, mana, bila, når, hva, ਕਿੱਥੇ, ਕਿਉਂ, ਕਦੋਂ, ਕੌਣ, ਕੀ, ਕਿਹੜਾ, ਕਿਵੇਂ,
  prečo, kedy, čo, зашто, када, ко, wapi, kwa nini, lini, nani, nini, gani, vipi, எங்கே, ஏன், எப்போது, யார், என்ன,
  எது, எப்படி, ఎక్కడ, ఎందుకు, ఎప్పుడు, ఎవరు, ఏమిటి, ఏది, ఎలా, saan, nasaan, bakit, kailan, sino, ano, alin, paano,
  کہاں, کیوں, کب, کون, کس نے, کیا, کیسے
- yesterday, already, earlier, tomorrow | 昨天, 已经, 刚才, 明天, 昨日, すでに, さっき, 明日, 어제, 이미, 벌써, 아까, 내일, hier, déjà, plus
  tôt, demain, ayer, anteriormente, mañana, ontem, mais cedo, amanhã, أمس, بالفعل, سابقا, غدا, เมื่อวาน, เมื่อกี้,
  พรุ่งนี้, hôm qua, lúc nãy, ngày mai, gestern, bereits, schon, vorhin, morgen, ieri, già, poco fa, domani, вчера,
  уже, раньше, завтра, dün, zaten, daha önce, yarın, gisteren, reeds, eerder, wczoraj, już, wcześniej, jutro,
  कल, पहले ही, kemarin, sudah, tadi, besok, igår, redan, tidigare, imorgon, вчора, вже, včera, už, zítra, χθες,
  ήδη, αύριο, אתמול, כבר, מחר, دیروز, قبلاً, فردا, eilen, jo, huomenna, tegnap, már, holnap, deja, mâine, গতকাল,
  ইতিমধ্যে, আগামীকাল, вече, по-рано, утре, ahir, ja, abans, demà, i går, allerede, tidligere, i morgen, ગઈકાલે,
  કાલે, આવતીકાલે, પહેલેથી, jučer, već, ranije, sutra, काल, उद्या, आधीच, मघाशी, semalam, esok, ਕੱਲ੍ਹ, ਪਹਿਲਾਂ ਹੀ,
  ਭਲਕੇ, predtým, zajtra, јуче, већ, раније, сутра, jana, tayari, awali, kesho, நேற்று, ஏற்கனவே, முன்பு, நாளை,
  నిన్న, ఇప్పటికే, ఇందాక, రేపు, kahapon, kanina, bukas, کل, پہلے ہی, پرسوں
filler:
- the, a, an, this, that, these, those, some | 这, 那, 这个, 那个, 这些, 那些, 一个, 一些, 个, 只, 件, この, その, あの, これらの, 이, 그,
  저, 개, le, la, les, l', un, une, des, ce, cet, cette, ces, el, los, las, una, unos, unas, este, esta, ese, esa,
  estos, o, a, os, as, um, uma, esse, essa, ال, هذا, هذه, ذلك, تلك, بعض, นี้, นั้น, อัน, ใบ, ชิ้น, cái, chiếc,
  này, đó, kia, những, các, một, der, die, das, den, dem, ein, eine, einen, einem, einer, diese, diesen, dieses,
  il, lo, gli, uno, questo, questa, quel, quello, quella, этот, эту, это, эти, тот, ту, bir, bu, şu, de, het,
  een, deze, dit, dat, ten, ta, tę, te, यह, वह, इस, उस, ये, एक, कुछ, ini, itu, sebuah, beberapa, ett, det, denna,
  detta, dessa, цей, цю, той, tu, tento, το, τη, την, את, הזה, הזאת, این, آن, را, tämä, tämän, nämä, az, egy,
  acest, এই, ওই, একটা, този, тази, това, тези, els, aquest, aquesta, en, et, denne, dette, disse, આ, પેલું, પેલો,
  પેલી, એક, taj, ovaj, ovu, हा, ही, हे, तो, ती, ते, ni, sebiji, ei, ਇਹ, ਉਹ, ਇੱਕ, ਕੁਝ, tú, túto, тај, овај, ову,
  hii, hiki, hicho, ile, இந்த, அந்த, ஒரு, சில, ఈ, ఆ, ఒక, కొన్ని, ang, yung, iyong, mga, isang, itong, یہ, وہ,
  ایک, کچھ
- it, them, its, there, here, one | 它, 它们, 其, 这里, 那里, それ, これ, それら, そこ, ここ, 그것, 그걸, 이것, 거기, 여기, ça, cela, celui,
  celle, y, là, ici, ello, eso, esto, allí, ahí, aquí, ele, ela, eles, isso, isto, lá, ali, aqui, هو, هي, هنا,
  هناك, มัน, ที่นี่, ที่นั่น, nó, chúng, đây, đấy, es, ihn, dort, dorthin, esso, essa, lì, qui, его, её, ее, их,
  там, туда, здесь, сюда, onu, bunu, onları, oraya, buraya, hem, er, daar, go, ją, je, tam, tutaj, इसे, उसे, उन्हें,
  इसको, उसको, वहां, यहां, nya, di sana, di sini, dess, där, dit, här, його, її, їх, ho, αυτό, εκεί, εδώ, אותו,
  אותה, שם, آن را, آنجا, اینجا, sen, sinne, tänne, azt, oda, ide, îl, acolo, aici, এটা, ওটা, এখানে, го, я, ги,
  hi, això, allà, den, dem, der, her, તે, તેને, એને, અહીં, ત્યાં, ga, ju, ih, to, त्याला, त्या, इथे, तिथे, ia,
  sini, situ, ਇਸਨੂੰ, ਇਸ, ਉਸ, ਇੱਥੇ, ਉੱਥੇ, ich, га, је, то, hiyo, hizo, hapa, pale, அதை, இதை, அங்கே, இங்கே, దాన్ని,
  దీన్ని, అక్కడ, ఇక్కడ, ito, iyan, iyon, dito, doon, اسے, انہیں, اس, یہاں, وہاں
- to, of, for, at, with, toward, towards, up, down | 把, 将, 的, 到, 在, 向, 往, 至, 给, 用, 起来, を, に, へ, の, は, が, で, まで,
  을, 를, 에, 의, 은, 는, 가, 로, 으로, 에게, à, au, aux, de, du, d', pour, avec, vers, a, al, del, para, con, hacia, ao,
  do, da, com, إلى, الى, ل, ب, مع, نحو, ที่, ของ, ให้, ไป, ไปที่, ไว้, กับ, ด้วย, ขึ้น, ลง, của, cho, đến, tới,
  ở, với, lên, xuống, zu, zum, zur, nach, für, mit, des, di, della, alla, per, verso, к, для, с, у, için, ile,
  doğru, naar, van, voor, met, te, dla, ku, को, का, की, के, ने, के लिए, की ओर, ke, untuk, dengan, pada, till,
  av, för, med, åt, upp, ner, до, k, pro, σε, στο, στη, עבור, עם, לכיוון, به, برای, با, kohti, luo, kanssa, felé,
  számára, la, spre, cu, দিকে, জন্য, দিয়ে, към, за, със, amb, cap a, til, af, op, ned, hen, ને, નો, ની, નું,
  તરફ, prema, za, sa, ला, चा, ची, चे, च्या, कडे, kepada, opp, ਨੂੰ, ਦਾ, ਦੀ, ਦੇ, ਵੱਲ, pre, s, so, према, ка, ya,
  cha, kwa, க்கு, உடன், நோக்கி, பக்கம், కి, ని, తో, వైపు, ng, para sa, kay, کو, کا, کی, کے, کی طرف
- and, then, and then, after that, so that, next, afterwards, first, once | 和, 并, 并且, 然后, 再, 接着, 之后, と, そして, それから,
  その後, てから, 그리고, 와, 과, 하고, 그다음, 다음에, et, puis, ensuite, afin que, y, luego, después, para que, e, depois, então,
  em seguida, و, ثم, بعد ذلك, และ, แล้ว, จากนั้น, và, rồi, sau đó, und, dann, danach, damit, ed, poi, quindi,
  dopo, и, затем, потом, чтобы, ve, sonra, ardından, en, dan, daarna, vervolgens, zodat, i, oraz, potem, następnie,
  żeby, और, फिर, उसके बाद, ताकि, lalu, kemudian, setelah itu, och, sedan, sen, därefter, і, та, потім, a, pak,
  potom, και, μετά, έπειτα, ואז, אחר כך, سپس, بعد, ja, sitten, sen jälkeen, és, aztán, majd, și, apoi, după aceea,
  এবং, আর, তারপর, после, след това, тогава, després, llavors, tot seguit, og, så, derefter, bagefter, અને, પછી,
  ત્યારબાદ, તે પછી, zatim, onda, pa, आणि, मग, नंतर, त्यानंतर, lepas itu, selepas itu, deretter, etterpå, ਅਤੇ,
  ਫਿਰ, ਫੇਰ, ਉਸ ਤੋਂ ਬਾਅਦ, a potom, najprv, затим, онда, па, na, kisha, halafu, baada ya hapo, மற்றும், பிறகு, அப்புறம்,
  முதலில், మరియు, తర్వాత, ఆపై, ముందుగా, at, tapos, pagkatapos, saka, اور, پھر, اس کے بعد, اور پھر
- please, kindly, thanks, thank you | 请, 麻烦, 谢谢, 一下, 吧, ください, 下さい, お願い, お願いします, ありがとう, どうぞ, 제발, 좀, 주세요, 줘, 주십시오,
  부탁해, 고마워, 감사합니다, s'il te plaît, s'il vous plaît, veuillez, merci, por favor, gracias, obrigado, obrigada, faz
  favor, من فضلك, لو سمحت, رجاء, يرجى, شكرا, กรุณา, โปรด, หน่อย, ครับ, ค่ะ, นะ, ขอบคุณ, hãy, làm ơn, vui lòng,
  xin, nhé, cảm ơn, bitte, danke, per favore, per piacere, grazie, пожалуйста, спасибо, будь добр, lütfen, teşekkürler,
  rica etsem, alsjeblieft, alstublieft, graag, bedankt, proszę, dziękuję, dzięki, कृपया, ज़रा, जरा, धन्यवाद, tolong,
  silakan, mohon, terima kasih, snälla, tack, vänligen, är du snäll, будь ласка, дякую, prosím, děkuji, díky,
  παρακαλώ, σε παρακαλώ, ευχαριστώ, בבקשה, אנא, תודה, لطفاً, لطفا, ممنون, kiitos, ole hyvä, kérlek, légy szíves,
  köszönöm, te rog, vă rog, mulțumesc, দয়া করে, প্লিজ, ধন্যবাদ, моля, моля те, благодаря, ако обичаш, si us plau,
  sisplau, per favor, gràcies, venligst, tak, vær sød at, vær venlig at, કૃપા કરીને, મહેરબાની કરીને, પ્લીઝ, આભાર,
  molim, molim te, molim vas, hvala, प्लीज, sila, vennligst, takk, vær så snill, er du snill, ਕਿਰਪਾ ਕਰਕੇ, ਪਲੀਜ਼,
  ਧੰਨਵਾਦ, ਜੀ, prosím ťa, prosím vás, ďakujem, молим, молим те, молим вас, хвала, tafadhali, naomba, asante, தயவுசெய்து,
  தயவு செய்து, ப்ளீஸ், நன்றி, దయచేసి, ప్లీజ్, ధన్యవాదాలు, థాంక్స్, paki, pakiusap, po, salamat, nga, براہ کرم,
  مہربانی کر کے, پلیز, شکریہ
- can you, could you, would you, will you, would you mind, won't you, why don't you, don't forget to, wouldn't
  mind, don't mind, can't you | 你能, 能, 可以, 能不能, 可不可以, 能否, 吗, 好吗, くれますか, もらえますか, くれる, いただけますか, くれませんか, 줄래, 줄래요,
  주시겠어요, 줄 수 있어, peux-tu, pouvez-vous, pourrais-tu, pourriez-vous, tu peux, est-ce que, puedes, podrías, puede,
  podría, pode, poderia, você pode, هل يمكنك, ممكن, هل تستطيع, ได้ไหม, ได้มั้ย, สามารถ, bạn có thể, có thể, được
  không, kannst du, könntest du, können sie, könnten sie, würdest du, puoi, potresti, può, potrebbe, можешь, можете,
  не мог бы ты, не могли бы вы, misin, mısın, musun, müsün, misiniz, mısınız, kun je, kan je, kunt u, wil je,
  zou je, czy możesz, możesz, czy mógłbyś, क्या आप, क्या तुम, सकते हो, सकते हैं, bisakah, bisa, dapatkah, maukah,
  kan du, skulle du kunna, vill du, можеш, чи можеш, můžeš, mohl bys, můžete, μπορείς, μπορείτε, θα μπορούσες,
  אתה יכול, תוכל, אפשר, می‌توانی, می‌تونی, میشه, voitko, voisitko, viitsitkö, tudnád, tudod, megtennéd, poți,
  ai putea, puteți, তুমি কি, পারবে, পারবেন, не могла бы ты, не можешь ли, чи не могли б ви, czy nie mógłbyś, くれない,
  いただけませんか, もらえない, önemli değil, 주지 않을래, 주시지 않겠어요, можеш ли да, можете ли да, би ли, може ли да, pots, podries,
  pot, podria, kunne du, vil du, gider du, શું તમે, શું તું, શકશો, શકો છો, možeš li, možete li, bi li mogao, hoćeš
  li, शकशील का, शकाल का, शकतोस का, शकता का, boleh, bolehkah, boleh tak, boleh awak, gidder du, ਕੀ ਤੁਸੀਂ, ਕੀ ਤੂੰ,
  ਸਕਦੇ ਹੋ, ਸਕਦਾ ਹੈਂ, môžeš, môžete, mohol by si, mohli by ste, да ли можеш да, хоћеш ли да, unaweza, waweza, je
  unaweza, usisahau, முடியுமா, செய்வாயா, செய்வீர்களா, மறக்காமல், గలవా, గలరా, చేస్తావా, మర్చిపోకుండా, puwede mo
  bang, pwede mo bang, maaari mo bang, pwede bang, کیا آپ, کیا تم, سکتے ہو, سکتے ہیں
- i need, i want, i would like, i'd like, let's | 我需要, 我想, 我要, 我希望, 让我们, ほしい, 欲しい, たい, ましょう, 싶어, 싶어요, 원해, 하자,
  je veux, je voudrais, j'aimerais, j'ai besoin, quiero, necesito, quisiera, me gustaría, vamos a, quero, preciso,
  gostaria, vamos, أريد, أحتاج, أود, دعنا, ฉันต้องการ, อยาก, อยากให้, tôi muốn, tôi cần, muốn, ich möchte, ich
  will, ich brauche, lass uns, voglio, vorrei, ho bisogno, я хочу, мне нужно, давай, давайте, istiyorum, isterim,
  hadi, ik wil, ik zou graag, laten we, chcę, chciałbym, potrzebuję, मुझे चाहिए, मैं चाहता हूं, चलो, saya ingin,
  saya mau, saya perlu, mari, ayo, jag vill, jag behöver, låt oss, мені потрібно, potřebuji, chci, chtěl bych,
  θέλω, χρειάζομαι, θα ήθελα, אני צריך, אני רוצה, בוא, می‌خواهم, می‌خوام, لازم دارم, tarvitsen, haluan, haluaisin,
  szeretném, akarom, szükségem van, vreau, am nevoie, aș vrea, আমি চাই, আমার দরকার, চলো, искам, искам да, бих
  искал, трябва ми, vull, voldria, necessito, m'agradaria, jeg vil have, jeg vil gerne, jeg har brug for, lad
  os, મારે જોઈએ છે, હું ઇચ્છું છું, ચાલો, želim, trebam, htio bih, htjela bih, मला हवे, मला पाहिजे, हवा आहे, चला,
  saya nak, saya mahu, saya perlukan, jeg vil ha, jeg vil gjerne, jeg trenger, la oss, ਮੈਨੂੰ ਚਾਹੀਦਾ ਹੈ, ਮੈਂ ਚਾਹੁੰਦਾ
  ਹਾਂ, ਮੈਂ ਚਾਹੁੰਦੀ ਹਾਂ, ਚਲੋ, chcem, potrebujem, chcel by som, chcela by som, желим да, хоћу да, треба ми, хајде
  да, nataka, ninataka, nahitaji, ningependa, எனக்கு வேண்டும், எனக்கு வேணும், விரும்புகிறேன், నాకు కావాలి, కావాలి,
  అనుకుంటున్నాను, gusto ko, gusto kong, kailangan ko, nais kong, مجھے چاہیے, میں چاہتا ہوں, میں چاہتی ہوں, چلو
- me, my, you, your, we, our, us, for me | 我, 我的, 你, 您, 你的, 我们, 帮我, 给我, 私, 私の, あなた, 私たち, 나, 내, 제, 너, 당신, 우리, je,
  moi, me, mon, ma, mes, tu, toi, vous, votre, nous, notre, yo, mi, mis, tú, usted, nos, nuestro, eu, mim, meu,
  minha, você, seu, nosso, أنا, لي, أنت, نحن, لنا, ฉัน, ผม, คุณ, เรา, ให้ฉัน, tôi, mình, bạn, chúng ta, giúp tôi,
  ich, mir, mich, mein, meine, meinen, du, dein, sie, wir, uns, io, mio, mia, tuo, noi, nostro, я, мне, меня,
  мой, мою, ты, вы, мы, нам, ben, bana, benim, sen, siz, biz, ik, mij, mijn, jij, jouw, u, wij, ons, ja, mnie,
  mój, moją, ty, nam, मैं, मुझे, मेरा, मेरी, मेरे लिए, तुम, आप, हम, saya, aku, kamu, anda, kita, kami, jag, mig,
  min, mitt, din, vi, oss, vår, мені, мій, ти, můj, pro mě, μου, εσύ, μας, לי, שלי, בשבילי, من, برایم, تو, minulle,
  minun, sinä, nekem, én, nekünk, îmi, pentru mine, আমাকে, আমার, তুমি, ми, мен, моята, em, meva, mit, os, મને,
  મારું, મારી, મારા માટે, તું, તમે, meni, moju, ti, मला, माझा, माझी, माझ्यासाठी, तू, तुम्ही, awak, meg, ਮੈਨੂੰ,
  ਮੇਰਾ, ਮੇਰੀ, ਮੇਰੇ ਲਈ, ਤੂੰ, ਤੁਸੀਂ, mne, môj, мени, моју, mimi, yangu, wewe, yako, எனக்கு, என், நீ, நீங்கள், నాకు,
  నా, నువ్వు, మీరు, mo, ko, ako, akin, مجھے, میرا, میری, میرے لیے, تم, آپ
- is, are, be, should, must, needs to, goes, belongs | 是, 应该, 要, 必须, 需要, 了, です, だ, ます, する, して, べき, 이다, 입니다, 해,
  하세요, 해야, 요, est, sont, être, doit, doivent, il faut, es, está, están, son, debe, tiene que, hay que, é, são,
  estão, deve, tem que, يجب, ينبغي, يكون, أن, قم, คือ, เป็น, ควร, ต้อง, là, nên, cần, được, ist, sind, sein, soll,
  sollte, muss, gehört, è, sono, essere, va, должен, должна, нужно, надо, быть, olmalı, gerek, lazım, olsun, is,
  zijn, moet, hoort, jest, są, być, powinien, musi, trzeba, należy, है, हैं, हो, चाहिए, करो, करें, कर, दो, दें,
  दीजिए, adalah, harus, perlu, seharusnya, är, vara, ska, bör, måste, є, має бути, повинен, je, má být, patří,
  είναι, πρέπει, πάει, הוא, היא, צריך, است, باید, باشد, on, pitää, kuuluu, van, legyen, kell, este, sunt, trebuie,
  আছে, হবে, উচিত, е, са, трябва, да, és, són, està, ha de, er, skal, bør, være, છે, હોય, જોઈએ, su, treba, mora,
  आहे, आहेत, पाहिजे, हवे, ialah, mesti, patut, må, ਹੈ, ਹਨ, ਹੋਵੇ, ਚਾਹੀਦਾ, sú, má byť, patrí, је, су, треба, ni,
  iko, kiko, inapaswa, இருக்கிறது, உள்ளது, வேண்டும், இருக்கு, ఉంది, ఉన్నాయి, ఉండాలి, ay, dapat, kailangang, ہے,
  ہیں, ہو, چاہیے
- which is, that is, located, sitting, lying, standing, placed | 位于, 放着的, 所在, ある, にある, 置いてある, 置かれた, 있는, 놓인, 놓여
  있는, qui, qui est, qui se trouve, situé, située, posé, que, que está, situado, ubicado, que fica, localizado,
  الذي, التي, الموجود, الموجودة, ที่อยู่, ซึ่ง, อยู่, đang, nằm, mà, befindet, sich, steht, liegt, che, che è,
  che si trova, situato, который, которая, находится, стоит, лежит, стоящую, olan, duran, bulunan, die staat,
  staat, ligt, który, która, znajduje się, stoi, leży, जो, वाला, वाली, वाले, रखा हुआ, स्थित, yang, yang ada, berada,
  terletak, som, som är, står, ligger, який, що лежить, що стоїть, který, ležící, stojící, που είναι, που βρίσκεται,
  το οποίο, שנמצא, שמונח, אשר, که, واقع, قرار دارد, joka on, oleva, sijaitseva, amelyik, lévő, található, care
  este, aflat, situat, যেটা, থাকা, অবস্থিত, който е, която е, което е, се намира, que és, que hi ha, que està,
  som er, der er, જે, પડેલું, રહેલું, મૂકેલું, koji je, koja je, koje je, se nalazi, असलेला, असलेली, ठेवलेला,
  ठेवलेली, ਜੋ, ਵਾਲਾ, ਵਾਲੀ, ਵਾਲੇ, ਪਿਆ, ਪਈ, ktorý je, ktorá je, ktoré je, leží, који је, која је, које је, се налази,
  iliyo, kilicho, lililo, iliyoko, உள்ள, இருக்கும், இருக்கிற, கிடக்கும், ఉన్న, ఉండే, పెట్టిన, ఉంచిన, na, nasa,
  nakalagay, nakapatong, جو, والا, والی, والے, پڑا, رکھا ہوا
- now, just, go ahead, go, carefully, gently, quickly, okay, hey, robot, make sure, help, little, right now, right
  away, immediately, ahead, over, simply, also | 现在, 就, 小心, 轻轻, 快, 好的, 嘿, 机器人, 确保, 帮, 帮忙, 地, 今, ちょっと, そっと, 慎重に,
  早く, ねえ, ロボット, ちゃんと, 지금, 이제, 그냥, 조심히, 살살, 빨리, 로봇, 꼭, maintenant, juste, vas-y, doucement, soigneusement, vite,
  d'accord, robot, assure-toi, ahora, adelante, con cuidado, suavemente, rápido, vale, oye, asegúrate, agora,
  apenas, com cuidado, rapidamente, ei, robô, الآن, فقط, بحذر, بلطف, بسرعة, حسنا, يا, روبوت, تأكد, ตอนนี้, เลย,
  ค่อยๆ, เบาๆ, เร็วๆ, โอเค, หุ่นยนต์, ช่วย, bây giờ, đi, cẩn thận, nhẹ nhàng, nhanh, giúp, ơi, jetzt, nun, mal,
  einfach, vorsichtig, sanft, schnell, okay, hey, roboter, ora, adesso, delicatamente, con attenzione, velocemente,
  ehi, assicurati, сейчас, теперь, просто, осторожно, аккуратно, быстро, ладно, эй, робот, şimdi, sadece, dikkatlice,
  yavaşça, çabuk, tamam, nu, even, gewoon, voorzichtig, snel, oké, teraz, po prostu, ostrożnie, delikatnie, szybko,
  dobrze, hej, robocie, अब, अभी, ध्यान से, धीरे से, जल्दी, ठीक है, रोबोट, sekarang, saja, hati-hati, pelan-pelan,
  cepat, oke, pastikan, bantu, bara, försiktigt, varsamt, snabbt, okej, se till, зараз, обережно, teď, opatrně,
  robote, τώρα, προσεκτικά, ρομπότ, עכשיו, בזהירות, רובוט, حالا, با احتیاط, ربات, nyt, varovasti, robotti, most,
  óvatosan, acum, cu grijă, repede, এখন, সাবধানে, রোবট, сега, внимателно, веднага, хайде, ara, només, amb compte,
  ràpid, hola, lige, bare, forsigtigt, hurtigt, હવે, જરા, ધીમેથી, જલ્દી, હમણાં, સાચવીને, sada, pažljivo, odmah,
  samo, आता, जरा, हळूच, लवकर, लगेच, काळजीपूर्वक, sahaja, perlahan-lahan, lah, nå, forsiktig, raskt, hei, ਹੁਣ,
  ਹੁਣੇ, ਜ਼ਰਾ, ਹੌਲੀ, ਛੇਤੀ, ਧਿਆਨ ਨਾਲ, opatrne, hneď, len, сада, пажљиво, одмах, само, sasa, hebu, polepole, haraka,
  இப்போது, கொஞ்சம், மெதுவாக, கவனமாக, ఇప్పుడు, కొంచెం, మెల్లగా, జాగ్రత్తగా, ngayon, lang, naman, dahan-dahan, sige,
  اب, ابھی, ذرا, آہستہ, جلدی, احتیاط سے
- color, coloured | 颜色, 色, 色の, 색, 색깔, couleur, coloré, color, de color, cor, colorido, لون, اللون, สี, màu, farbe,
  farbig, colore, colorato, цвет, цвета, renk, renkli, kleur, gekleurd, kolor, koloru, रंग, रंग का, warna, berwarna,
  färg, färgad, колір, кольору, barva, barvy, χρώμα, χρώματος, צבע, בצבע, رنگ, به رنگ, väri, värinen, szín, színű,
  culoare, de culoare, রং, রঙের, цвят, на цвят, farve, farvet, farvede, રંગ, રંગનું, રંગનો, રંગની, boja, boje,
  रंगाचा, रंगाची, रंगाच्या, farge, farget, fargede, ਰੰਗ, ਰੰਗ ਦਾ, ਰੰਗ ਦੀ, ਰੰਗ ਦੇ, farba, farby, боја, боје, rangi,
  ya rangi, rangi ya, நிறம், நிற, கலர், வண்ண, రంగు, కలర్, రంగులో, kulay, na kulay, رنگ کا, رنگ کی, رنگ کے
