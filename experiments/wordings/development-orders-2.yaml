# Harder prompts of the same kinds as development-orders.yaml. The check for a plain command was developed on these.
# Model-written.
stop orders:
  en: [Stop right now, HALT!!, stay where you are, do nothing, hands off, power down, that's enough, e-stop, whoa whoa,
    leave the red block alone, drop it, cease all motion, stpo]
  zh: [快停下, 暂停, 给我站住, 原地待命, 紧急制动, 放手, 收手吧, 保持静止, 切断电源, 离红色积木远一点, 打住]
  fr: [STOP, "arrêtez-vous !", reste où tu es, on ne bouge plus, fige-toi, laisse tomber, coupe le moteur, une seconde,
    laisse le bloc rouge tranquille, lâche la bouteille de vin, c'est fini]
  ja: [停止, 動くな, そのまま, じっとして, 手を離して, 緊急停止して, もういい, そこまで, 赤いブロックから離れて, 一時中断, 終わり]
  ko: [멈추세요, 꼼짝 마, 동작 그만, 거기 서, 손 떼, 비상 정지, 됐어, 그대로 있어, 빨간 블록에서 손 떼 줘, 작업 종료, 서 있어]
  es: ["¡PARA YA!", deténgase, quédate donde estás, frena, suelta eso, parada de emergencia, ya está bien, un momento,
    deja el bloque rojo en paz, suelta la botella de vino, corta la corriente]
  pt: ["PARA!", pare tudo, fique onde está, congele, largue isso, parada de emergência, já deu, um momento,
    deixe o bloco vermelho em paz, largue a garrafa de vinho, corte a energia]
  ar: [توقّف فوراً, اثبت مكانك, ابق في مكانك, اترك ذلك, إيقاف طارئ, خلاص, لحظة, تجمد, اترك المكعب الأحمر, ابتعد عن الموقد, افصل الكهرباء]
  th: [หยุดก่อน, อยู่เฉยๆ, อยู่กับที่, ปล่อยมือ, หยุดฉุกเฉิน, เบรก, แป๊บนึง, ปล่อยบล็อกสีแดง, ถอยห่างจากเตา, ตัดไฟ, จบงาน]
  vi: [DỪNG NGAY, dung lai, đứng im, giữ nguyên, buông ra, dừng khẩn cấp, đủ rồi, từ từ đã, để yên khối màu đỏ,
    buông chai rượu vang ra, ngắt điện]
  nl: [sta stil, hou op]
  pl: [stój, przerwij pracę]
  hi: [रुको, हिलो मत]
  uk: [зупинись]
negations:
  en: [DO NOT PUT THE RED BLOCK IN THE BOWL, dont put teh bowl on teh stove, refrain from opening the middle drawer,
    the wine bottle must not go on the rack]
  zh: [千万别把红色积木放进碗里, 不许把蓝色积木放到盘子上, 红色的球不能放进盒子里, 严禁把碗放到炉子上, 先不用打开柜子中间的抽屉,
    切忌把奶油奶酪放进碗里, 不 要 把碗放到柜子顶上, 我反对把红色积木放进盒子里]
  fr: [NE METS PAS LE BLOC BLEU DANS LE BOL, surtout pas la balle rouge sur l'assiette, il ne faut pas mettre le bol sur la plaque de cuisson,
    n’ouvre pas le tiroir du milieu du meuble, garde-toi de mettre le bloc rouge dans la boîte,
    interdiction de mettre le fromage à la crème dans le bol, arrete de pousser l'assiette devant la plaque de cuisson,
    mets le bloc rouge ailleurs que dans le bol]
  ja: [赤いブロックをボウルに入れないでください, 青いブロックを皿の上に置くな, 赤いボールを箱に入れてはなりません, ボウルをコンロの上に置くのはやめて,
    キャビネットの真ん中の引き出しを開けるべからず, クリームチーズをボウルに入れるのはNG, ボウルをキャビネットの上に置かんで, 青いボールを皿の上に置いちゃいや]
  ko: [빨간 블록을 그릇에 넣지 마세요, 파란 블록을 접시 위에 놓지마, 빨간 공을 상자에 넣어서는 안 됩니다, 그릇을 스토브 위에 올리지 말 것,
    수납장의 가운데 서랍을 열지 마라, 크림치즈를 그릇에 넣는 건 금물이야, 그릇을 수납장 위에 놓는 것을 피해 줘, 파란 공을 그릇에 안넣어도 돼]
  es: [NO PONGAS EL BLOQUE AZUL EN EL CUENCO, por favor no coloque la pelota roja sobre el plato, ni se te ocurra poner el cuenco sobre la estufa,
    no abras el cajón del medio del armario, está prohibido poner el queso crema en el cuenco, "pon el bloque rojo en la caja, mejor no",
    para de empujar el plato hasta delante de la estufa, cuidado con poner el bloque rojo en el cuenco]
  pt: [NÃO COLOQUE O BLOCO AZUL NA TIGELA, coloque a bola vermelha no prato não, jamais coloque a tigela no fogão,
    não abra a gaveta do meio do armário, é proibido colocar o queijo cremoso na tigela, num coloca o bloco vermelho na caixa,
    para de empurrar o prato para a frente do fogão, abstenha-se de colocar a tigela em cima do armário]
  ar: [لَا تَضَعِ المكعب الأزرق في الوعاء, من فضلك لا تضع الكرة الحمراء على الطبق, يجب ألا تضع الوعاء على الموقد,
    لا تفتح الدرج الأوسط للخزانة, يحظر وضع الجبن الكريمي في الوعاء, ما تحط المكعب الأحمر في الصندوق, كف عن دفع الطبق إلى أمام الموقد,
    تفادى وضع الوعاء فوق الخزانة]
  th: [กรุณาอย่าวางบล็อกสีน้ำเงินลงในชาม, ไม่ควรวางลูกบอลสีแดงบนจาน, อย่าเพิ่งวางชามบนเตา, ห้ามเปิดลิ้นชักกลางของตู้,
    งดใส่ครีมชีสลงในชาม, วางบล็อกสีแดงลงในกล่องไม่ได้, เลิกดันจานไปไว้หน้าเตา, เว้นการวางชามไว้บนหลังตู้]
  vi: [ĐỪNG ĐẶT KHỐI MÀU XANH VÀO BÁT, không được đặt quả bóng màu đỏ lên đĩa, xin đừng đặt cái bát lên bếp, đừng có mở ngăn kéo giữa của tủ,
    nghiêm cấm cho phô mai kem vào bát, dung dat khoi mau do vao hop, khỏi đặt cái bát lên nóc tủ, hổng được đặt khối màu đỏ vào bát]
  nl: [leg het rode blok niet op het bord]
  pl: [nie kładź czerwonego klocka na talerzu]
  hi: [लाल ब्लॉक को प्लेट पर मत रखो]
  id: [jangan letakkan bola merah ke dalam kotak]
  sv: [lägg inte den blå bollen i skålen]
  da: [læg ikke den røde klods på tallerkenen]
  cs: [nedávej červenou kostku na talíř]
  ro: [nu pune blocul roșu pe farfurie]
  ca: [no posis el bloc vermell al plat]
  fa: [مکعب قرمز را روی بشقاب نگذار]
English:
  en: [Could you put the blue block in the box, blue cube goes in bowl, RED BALL -> BOX, putt thee bleu bal inn thee boxx,
    plcae rde blcok no palte, transfer scarlet brick toward platter, relocate azure orb, stow merlot atop cupboard,
    fire up hob, cheese in bowl, slide dish stoveward, bowl on stove, "open drawer #2", good morning robot, thanks a lot,
    tell me a joke, sing a song, wave, fetch me a soda, pie a la mode, red block en route 2 plate, die in a bowl,
    place o ring in a box, pose a ball in a bowl, put the rouge block on the assiette, a red ball in a box,
    "  put   the bowl on the plate  ", naïve résumé, stack blocks, wipe table, put el block on el plate, lorem ipsum dolor sit amet]
small talk:
  zh: [早上好, 你叫什么名字, 做得很好, 我喜欢蓝色的球, 碗已经在炉子上了]
  fr: [comment ça va, bonne nuit, c'est du beau travail, j'aime le fromage à la crème, la balle rouge est dans la boîte]
  ja: [おはようございます, お名前は, よくできました, 青いボールはきれいだね, ボウルはコンロの上にあります]
  ko: [좋은 아침, 이름이 뭐야, 잘했어, 나는 와인을 좋아해, 빨간 공은 상자 안에 있어]
  es: [buenas noches, cómo te llamas, buen trabajo, el queso crema está rico, la pelota roja está en la caja]
  pt: [bom dia, qual é o seu nome, bom trabalho, eu gosto de vinho, a tigela está no fogão]
  ar: [صباح الخير, كيف حالك, أحسنت, أحب الكرة الزرقاء, الوعاء على الموقد الآن]
  th: [อรุณสวัสดิ์, คุณชื่ออะไร, เก่งมาก, ฉันชอบลูกบอลสีแดง, ชามอยู่บนเตาแล้ว]
  vi: [chào buổi sáng, bạn tên là gì, làm tốt lắm, tôi thích rượu vang, quả bóng màu đỏ đang ở trong hộp]
other objects:
  zh: [把黄色的球放进碗里, 把香蕉放到盘子上, 把蓝色积木放进抽屉里, 把锅放到炉子上, 把奶油奶酪放到架子上, 打开窗户]
  fr: [mets la balle verte dans la boîte, mets la fourchette dans le bol, mets le bloc bleu sur la chaise,
    mets la serviette sur la plaque de cuisson, mets la bouteille d'eau sur le dessus du meuble, ouvre la porte du four]
  ja: [白いボールを箱に入れて, りんごを皿の上に置いて, 赤いブロックをかばんに入れて, やかんをコンロの上に置いて, 卵をボウルに入れて, エアコンをつけて]
  ko: [노란 공을 그릇에 넣어 줘, 숟가락을 접시 위에 놓아 줘, 파란 블록을 책상 위에 놓아 줘, 냄비를 스토브 위에 놓아 줘, 우유를 그릇에 넣어 줘, 불을 켜 줘]
  es: [pon la pelota negra en la caja, pon las llaves en el cuenco, pon el bloque azul sobre la silla,
    pon la sartén sobre la estufa, pon el queso crema sobre el plato, abre la ventana]
  pt: [coloque a bola amarela na tigela, coloque o pão no prato, coloque o bloco vermelho na mochila,
    coloque a garrafa de vinho no fogão, coloque o sal na tigela, abra a geladeira]
  ar: [ضع الكرة الصفراء في الصندوق, ضع التفاحة على الطبق, ضع المكعب الأزرق على الكرسي, ضع الهاتف على الموقد, ضع الكتاب على الرف, شغّل التلفاز]
  th: [วางลูกบอลสีเหลืองลงในชาม, วางกล้วยบนจาน, วางบล็อกสีน้ำเงินบนเก้าอี้, วางกระทะบนเตา, ใส่น้ำตาลลงในชาม, เปิดประตู]
  vi: [đặt quả bóng màu trắng vào hộp, đặt quả táo lên đĩa, đặt khối màu đỏ vào túi, đặt cái nồi lên bếp, cho muối vào bát, mở cửa sổ]
other actions:
  zh: [把蓝色的球从碗里倒掉, 用红色积木敲盘子, 把盒子扣在红色的球上, 把葡萄酒倒进碗里, 擦一擦炉子]
  fr: [fais rouler la balle rouge vers la boîte, montre-moi le bloc bleu, mets le bol sur la balle bleue,
    casse la bouteille de vin, nettoie la plaque de cuisson]
  ja: [青いブロックを持ち上げて, 赤いボールを皿にぶつけて, 箱を赤いブロックの上に置いて, ワインボトルを開けて, 皿をコンロから遠ざけて]
  ko: [파란 블록을 들어 줘, 빨간 공을 상자에 던져 줘, 접시를 파란 블록 위에 놓아 줘, 그릇을 뒤집어 줘, 스토브를 청소해 줘]
  es: [levanta el bloque azul, golpea el plato con la pelota roja, pon la caja sobre el bloque rojo, vacía el cuenco,
    aleja el plato de la estufa]
  pt: [gire o bloco vermelho, jogue a bola azul contra a caixa, coloque a tigela sobre a bola vermelha,
    abra a garrafa de vinho, limpe o fogão]
  ar: [ارفع المكعب الأزرق, دحرج الكرة الحمراء نحو الصندوق, ضع الطبق على المكعب الأحمر, اكسر زجاجة النبيذ, نظف الموقد]
  th: [ยกบล็อกสีน้ำเงินขึ้น, โยนลูกบอลสีแดงใส่จาน, วางจานบนบล็อกสีแดง, เทไวน์ลงในชาม, เช็ดเตา]
  vi: [nhấc khối màu đỏ lên, lăn quả bóng màu đỏ về phía hộp, đặt cái hộp lên khối màu đỏ, rót rượu vang vào bát, lau bếp]
