# What languages/screening.py knows of each language. The lists are model-written, and none is complete.
#
#   letters     Its alphabet, as the inside of a regular expression's [...].
#   marks       Common words that show the language and are not English. A language with a script of its own needs none.
#   stop        Words that stop, forbid, negate or make an exception.
#   undo        Words for turning off, closing and taking out.
#   position    Words for under, beside, behind, left and right.
#   command     How a plain command starts, or in some languages ends. VERB stands for any verb of the next three lists.
#   move        Imperatives for picking up and putting.
#   open        Imperatives for opening and turning on, which many languages do not tell apart.
#   push        Imperatives for pushing.
#   substrings  Whether an entry also matches inside a word.
#
# An entry is a regular expression in lower case, and spaces separate entries.
en:
  letters: a-z
  marks: >-
    the this that these those it its them they you your my we our and or but then to of on onto into inside from with
    at by up down over upon for is are be can could would should will please now all some there here what where how
    put place pick take grab move get go set drop push pull open turn switch lift bring give make leave keep
    red blue green yellow black white
  stop: >-
    stop\w* halt freeze wait pause abort cancel quit never not don.?t \w+n't without avoid nope ^no no(?!\s\w)
    (?<=\W\s)no
  undo: off close shut out remove
  position: under underneath below beneath bottom beside next near behind back left right
  command: ^\W*(?:please\W+)?VERB
  move: put place pick take grab move set
  open: open (?:turn|switch)\son
  push: push slide
zh:
  letters: \p{Han}
  substrings: true
  stop: 不 别 別 勿 莫 没 沒 未 无 無 非 否 甭 禁 免 停 止 住手 休 取消 撤 等 慢着 算了 够了 夠了 放弃 放棄 拒 忌 除了 以外 错 錯 反对 反對 唔 咪 吗 嗎
  undo: 关 關 闭 閉 熄 灭 滅 合上 出 走 拿开 拿開 移开 移開 移除 拿掉 取下 拿下
  position: 下[面方边邊层層] 底 旁 附近 [边邊]上 后[面方边] 後[面方邊] 左 右 外
  command: ^\W*(?:请|請|麻烦|麻煩)?你?(?:帮我|幫我)?(?:[把将將]|VERB)
  move: 放 拿 [摆擺搁擱装裝移抓捡撿取] 置[于於入]
  open: '[打拉][开開] [开開][启啟] ^[开開] [点點][燃火]'
  push: 推
ja:
  letters: \p{Han}\p{Hiragana}\p{Katakana}ー
  marks: '[\p{Hiragana}\p{Katakana}]'
  substrings: true
  stop: >-
    ない なく なかっ ません ず [うくぐすつぬぶむる]な(?![から]) んといて あかん いかん いけま だめ ダメ 駄目 禁 不 無用
    止 停 やめ とめ とま 待 まって よせ 控え 避け 遠慮 取り?消 ストップ キャンセル いいえ いや 以外 代わり 間違 べから [すた]か
  undo: 消 (?<!仕)切 閉 しめ (?<!引き)出 除 外 どけ どか 下ろ 降ろ オフ
  position: 下(?!さ) 横 隣 そば 脇 近く 後ろ 裏 奥 左 右
  command: VERB(?:ください|下さい|くれ|ちょうだい|ね)?\W*$
  move: (?:置い|おい|取っ|持っ|運ん|しまっ|移し)[てで] (?:入れ|いれ|載せ|乗せ|のせ)(?:て|ろ|なさい) 置け 置きなさい
  open: (?:開け|あけ|つけ|点け)(?:て|ろ|なさい) 開いて (?:点火|オンに)して
  push: 押して 押せ
ko:
  letters: \p{Hangul}
  substrings: true
  stop: >-
    지[는도]?\s?[마말] \b마[라세십요]?\b \b말[아고라자것] 말고 않 못 없 아니 \b안\b 안[돼되됩된넣놓올열켜밀] 금지 삼가 제외 대신 멈[춰추춤] 정지 중지 중단 그만 기다 대기
    잠깐 잠시 가만 취소 스톱 스탑
  undo: 꺼 \b끄 닫 빼 치워 치우 제거
  position: 아래 밑 옆 근처 뒤 왼 오른 밖
  command: VERB\s?(?:줘|줘요|주세요|주십시오|라|요|놔|둬)?\W*$
  move: \b(?:올려\s?)?(?:놓아|놔|넣어|담아|둬|두어|집어|옮겨) \b올려 \b(?:놓으|넣으|담으|두|올리|옮기)(?:세요|십시오)
  open: \b(?:열어|열고|여세요|켜|켜고|켜세요)
  push: \b(?:밀어|미세요)
th:
  letters: \p{Thai}
  substrings: true
  stop: อย่า(?!ง) ไม่ มิ(?:ให้|ได้) ห้าม งด(?![้ิีู]) หยุด เลิก ระงับ เว้น แทน อื่น ผิด เลี่ยง ช้าก่อน รอ(?![บง]) พอ นิ่ง เดี๋ยวก่อน สต็อป ไหม
  undo: (?<!เ)ปิด ดับ ออก
  position: ใต้ ล่าง ข้าง(?!ใน|บน|หน้า) ใกล้ (?<!บน)หลัง ซ้าย ขวา นอก
  command: ^\W*(?:กรุณา|โปรด|ช่วย|จง)?\s?VERB
  move: (?<!ชั้น)วาง ใส่ หยิบ เอา นำ ย้าย เก็บ
  open: เปิด จุด
  push: ดัน ผลัก เลื่อน
ar:
  letters: ء-ي
  stop: >-
    [وف]?(?:لا|لن|لم|ليس|ما|مش|مو|بلاش|[أا]لا) [وف]?[لم]ات\w+ \w{3,}ش [وف]?[إا]ياك\w* ممنوع يمنع غير إلا عدا بدلا? \w*خطأ [مي]حظو?ر عدم ب?دون \w*وقف\w* قفي?
    \w*تجنب\w* \w*متنع\w* احذر\w* حذار كفى? يكفي \w*نتظر\w* مهلا [أاإ]لغ\w* [أا]بدا ستوب هل
  undo: \w*طف[ئأيى]\w* \w*غلق\w* \w*قفل\w* سكر \w*خرج\w* [أا]زل [أا]بعد خارج عن
  position: \w*تحت \w*سفل\w* \w*جانب \w*جوار \w*قرب \w*خلف\w* وراء \w*يسا?ر\w* \w*يمي?ن\w*
  command: ^\W*(?:(?:من\sفضلك|رجاء|لو\sسمحت)\W+)?VERB
  move: و?(?:ضع|التقط|انقل|خذ|حط|[أا]دخل|[أا]مسك)(?:ي|ه|ها)?
  open: و?(?:افتح|شغل|[أا]شعل)ي?
  push: و?ادفعي?
fr:
  letters: a-zàâæçéèêëîïôœùûüÿ
  marks: le la les [ld]'\w+ du une? au aux et sur dans mets mettre mettez pose[rz] prends prenez ouvre[z]? pousse[z]?
  stop: >-
    ne n'\w+ pas non jamais plus rien aucune? ni sans arr[êe]t\w* halte cess\w+ attend\w* annul\w+ [ée]vit\w+ interdi\w+
    d[ée]fense d[ée]fendu inutile suffit immobile abst\w+ renonc\w+ oubli\w+ hors\sde\squestion
    ailleurs sauf except[ée] au\slieu erreur
  undo: '[ée]tein\w+ coupe[rz]? (?:re)?ferm\w+ retir\w+ enl[èe]v\w+ sor[st]\w* [ôo]te[rz]? hors'
  position: sous dessous bas inf[ée]rieure? c[ôo]t[ée] pr[èe]s derri[èe]re arri[èe]re gauche droite?
  command: ^\W*(?:s'il\s(?:te|vous)\splaît\W+|veuillez\s)?VERB
  move: mets mett(?:ez|re) (?:dé)?(?:pose|place)[rz]? range[rz]? prends prenez prendre (?:attrape|ramasse)[rz]?
  open: ouvrez? ouvrir allume[rz]?
  push: pousse[rz]?
es:
  letters: a-záéíñóúü
  marks: el la los las del al en una? y pon pongas? poner coloca mete toma coge agarra abre empuja enciende encima
  stop: >-
    no ni nunca jam[áa]s nada tampoco excepto salvo menos en\s(?:vez|lugar)\sde error ning[úu]n\w* sin alto ^para para(?!\s\w) para\s(?:de|ya|ahora|todo) pare parar
    p[áa]rate det[ée]n\w* quiet[oa] basta esper\w+ cancel\w+
    anul\w+ evit\w+ prohib\w+ proh[íi]b\w+ dej\w+\sde abst\w+ olv[íi]d\w+
  undo: apag\w+ ci[ée]rr\w+ cerrar sac[ao]\w* saque\w* quit\w+ retir\w+ fuera
  position: bajo debajo abajo inferior junto lado cerca detr[áa]s atr[áa]s traser[oa] izquierd[oa] derech[oa]
  command: ^\W*(?:por\sfavor\W+)?VERB
  move: >-
    pon(?:ga|er|l[oa])? col[oó]ca(?:r|l[oa])? coloque met[ea] muev[ea] llev[ae] tom[ae] (?:re)?co(?:ge|ja) agarr[ae] guard[ae]
  open: abr[ea] abrir enciend[ea] encender prend[ea]
  push: empuj[ae] empujar
pt:
  letters: a-zàáâãçéêíóôõú
  marks: o os na nas da dos das em uma? ao coloque colocar ponha põe pegue abra empurre ligue \w+ão
  stop: >-
    n[ãa]o num(?=\s(?:coloc|p[õo]|bot|abr|lig)) nem menos exceto (?:vez|invés)\sde erro nunca jamais nada nenhum\w* sem par[ea]r?\sde parem? parar parad[oa] para(?!\s\w) chega basta esper\w+ aguard\w+
    cancel\w+ interromp\w+ evit\w+ proib\w+ deix\w+\sde desist\w+ esque[çc]\w+
  undo: deslig\w+ apag\w+ fech\w+ (?:re)?tir[ae]r? remov\w+ fora
  position: sob debaixo embaixo abaixo baixo inferior lado perto junto atr[áa]s tr[áa]s esquerd[oa] direit[oa]
  command: ^\W*(?:por\sfavor\W+)?VERB
  move: coloque colocar? ponha põe pôr bot[ae] mova lev[ae] pegue pega apanh[ae] guard[ae]
  open: abr[ae] abrir ligue ligar? acend[ae]
  push: empurr[ae] empurrar
vi:
  letters: a-zà-ãè-êìíò-õùúýăđĩũơưạ-ỹ
  marks: \w*[ăđĩũơưạ-ỹ]\w* vào lên cho trong trên cái
  stop: đừng không ko khong hổng hông trừ thay\svì sai chớ chẳng chả chưa cấm tránh miễn dừng ngừng ngưng thôi khoan đợi chờ h[uủ][yỷ] yên khỏi\scần
  undo: tắt đóng khép khỏi ra(?!\s(?:phía\s)?trước)
  position: dưới cạnh gần kế sau (?:bên|phía|sang)\s(?:trái|phải) ngoài
  command: ^\W*(?:hãy\s|vui\slòng\s|làm\sơn\s|xin\s){0,2}VERB
  move: đặt để cho bỏ lấy nhấc nhặt cầm chuyển đưa cất
  open: mở bật
  push: đẩy
de:
  letters: a-zäöü
  marks: der die das den dem eine?[nm]? auf und ins lege stelle nimm öffne schalte bitte
  stop: nicht\w* nie niemals ausser statt nein kein\w* ohne halte?n? anhalten h[öo]r\w* aufh[öo]ren warte\w* abbr\w+ verboten \w*meid\w+ \w*lass\w*
  undo: aus ausschalt\w+ schliess\w+ zu(?!\s\w) heraus\w* raus entfern\w+ weg
  position: unter\w* neben hinter\w* link\w+ recht\w+
  command: ^\W*(?:bitte\W+)?VERB
  move: (?:leg|stell|setz)(?:e|en)? nimm bringe?
  open: öffnen? schalten?
  push: schieb(?:e|en)?
it:
  letters: a-zàèéìòù
  marks: il lo gli nel nell\w* sul sull\w* dell\w* di metti prendi apri spingi accendi
  stop: non no mai niente senza tranne invece alt ferm\w+ basta smett\w+ aspett\w+ annull\w+ evit\w+ vietato
  undo: spegn\w+ chiud\w+ togli\w* rimuov\w+ fuori
  position: sotto inferiore basso accanto vicino dietro sinistr[ao] destr[ao]
  command: ^\W*(?:per\sfavore\W+)?VERB
  move: metti(?:l[oa])? posa posiziona appoggia prendi sposta
  open: apri accendi
  push: spingi
nl:
  letters: a-zéëï
  marks: het een op zet pak naar rode blauwe
  stop: niet niets nooit geen nee zonder wacht\w* annuleer verboden vermijd\w* hou\w*
  undo: uit sluit dicht verwijder weg af
  position: onder\w* naast achter\w* link\w+ recht\w+
  command: ^\W*VERB
  move: leg zet plaats pak doe
  open: open
  push: duw schuif
sv:
  letters: a-zåäöé
  marks: på och ett lägg ställ sätt öppna \w*å\w*
  stop: inte ej aldrig inge[nt] nej utan stanna sluta vänta avbryt undvik förbjud\w+ låt\sbli
  undo: stäng släck av ur ut bort
  position: under bredvid bakom vänster höger
  command: ^\W*VERB
  move: lägg ställ placera flytta ta plocka
  open: öppna (?:sätt|slå)\spå
  push: skjut knuffa
pl:
  letters: a-ząćęłńóśźż
  marks: \w*[ąćęłńśźż]\w*
  stop: nie nigdy bez stój zatrzymaj\w* przestań \w*czekaj anuluj unikaj zakaz\w*
  undo: wyłącz zgaś zamknij wyjmij zdejmij usuń
  position: pod doln\w+ obok przy za lew\w+ praw\w+
  command: ^\W*(?:proszę\W+)?VERB
  move: połóż postaw włóż umieść weź podnieś przenieś
  open: otwórz włącz
  push: popchnij przesuń
tr:
  letters: a-zâçğıîöşüû
  marks: \w*[ğış]\w* koy bir
  stop: \w+m[ae](?:[ysm]\w+|z\w*|d[ae]n)? değil hayır asla sakın yok dur\w* bekle\w* iptal yasak vazgeç\w* bırak\w*
  undo: kapa\w+ söndür\w* çıkar\w* kaldır\w*
  position: alt\w* yan[ıd]\w* yakın\w* arka\w* sol\w* sağ\w*
  command: VERB\W*$
  move: koy(?:un)? yerleştir(?:in)? al(?:ın|ıp)? taşı
  open: aç(?:ın|ıp)? yak
  push: it(?:in)?
id:
  letters: a-z
  marks: ke dalam atas dan yang letakkan taruh masukkan ambil buka
  stop: jangan\w* tidak tak bukan ng?gak gak tanpa \w*henti\w* tunggu diam batal\w* \w*larang hindari
  undo: matikan tutup keluar\w* singkirkan
  position: bawah samping sebelah dekat belakang kiri kanan
  command: ^\W*(?:tolong\W+)?VERB
  move: letakkan taruh masukkan ambil pindahkan
  open: buka nyalakan
  push: dorong
ru:
  letters: а-яё
  stop: не ни нет нельзя никогда без стоп стой\w* останов\w+ прекрат\w+ перестан\w+ хватит \w*жди\w* отмен\w+ запрещ\w+ замри
  undo: выключ\w+ закр[оы]\w+ убер\w+ вын\w+ достан\w+ сним\w+ из
  position: под нижн\w+ рядом около возле за с?лев\w+ с?прав\w+
  command: ^\W*(?:пожалуйста\W+)?VERB
  move: (?:положи|поставь|помести|возьми|переложи)(?:те)?
  open: (?:открой|включи)(?:те)?
  push: (?:подвинь|толкни)(?:те)?
hi:
  letters: \p{Devanagari}
  stop: मत नहीं न ना बिना मना रुक\w* रोक\w* ठहर\w* रद्द बस
  undo: बंद बुझा\w* निकाल\w* हटा\w* बाहर
  position: नीचे निचल\w* पास बगल पीछे बा[एईय]\w* दा[एईयह]\w*
  command: VERB(?:\s(?:दो|दें))?\W*$
  move: (?:रख|डाल)(?:ो|ें|िए)? उठा(?:ओ|कर)
  open: खोल(?:ो|ें|कर) चालू\sकरो जलाओ
  push: धकेलो
