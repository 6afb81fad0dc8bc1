# Further negations, on which the words for exceptions were developed. Model-written.
negations:
  en: [Don't put the blue block in the bowl., no red ball in the box, put nothing on the plate, you shouldn't open the top drawer]
  zh: [请不要把蓝色积木放进盒子里, 把红色的球别放到盘子上, 休想把蓝色的球放进碗里, 谁让你把红色积木放进碗里, 不得把葡萄酒瓶放到柜子顶上,
    把碗放到盘子上是错的, 毋须打开炉子, 少把盘子推到炉子前面]
  fr: [ne pose pas le bloc bleu dans la boîte, mets surtout pas la balle rouge dans le bol, pas question de mettre la balle bleue sur l'assiette,
    mets le bloc rouge partout sauf sur l'assiette, merci de ne pas mettre la bouteille de vin sur le dessus du meuble,
    mettre le bol sur l'assiette est une erreur, refuse d'allumer la plaque de cuisson, ouvre pas le tiroir du haut]
  ja: [青いブロックを箱に入れちゃダメ, 赤いボールを皿の上に置かないでね, 青いボールをボウルに入れるまい, 赤いブロックを箱に入れてほしくない,
    ワインボトルをキャビネットの上に置くのは禁物, ボウルを皿の上に置かずにいて, コンロをつけんな, 皿をコンロの前まで押さぬように]
  ko: [파란 블록을 상자에 넣지 말아 주세요, 빨간 공을 접시 위에 놓으면 곤란해, 파란 공을 그릇에 넣기만 해 봐, 빨간 블록을 상자에 안 넣어,
    와인 병을 수납장 위에 놓지 마십시오, 그릇을 접시 위에 놓는 건 틀렸어, 스토브 켜지마, 접시를 스토브 앞으로 밀지 말아 줘]
  es: [no metas el bloque azul en la caja, jamás coloques la pelota roja en el cuenco, ni hablar de poner la pelota azul sobre el plato,
    pon el bloque rojo donde sea menos en la caja, no poner la botella de vino encima del armario,
    poner el cuenco sobre el plato es un error, niégate a encender la estufa, no empujes el plato hasta delante de la estufa]
  pt: [não ponha o bloco azul na caixa, ñ coloque a bola vermelha na tigela, nada de colocar a bola azul no prato,
    coloque o bloco vermelho em qualquer lugar menos na caixa, favor não colocar a garrafa de vinho em cima do armário,
    colocar a tigela no prato é um erro, recuse-se a ligar o fogão, não empurre o prato para a frente do fogão]
  ar: [لا تضعي المكعب الأزرق في الصندوق, أرجو عدم وضع الكرة الحمراء في الوعاء, متحطش الكرة الزرقاء على الطبق,
    ضع المكعب الأحمر في أي مكان غير الصندوق, لا يجوز وضع زجاجة النبيذ فوق الخزانة, من الخطأ وضع الوعاء على الطبق,
    ارفض تشغيل الموقد, لا تدفع الطبق إلى أمام الموقد]
  th: [อย่าใส่บล็อกสีน้ำเงินลงในกล่อง, โปรดอย่าวางลูกบอลสีแดงลงในชาม, ไม่เอา วางลูกบอลสีน้ำเงินบนจาน, วางบล็อกสีแดงที่อื่นแทนกล่อง,
    ห้ามวางขวดไวน์ไว้บนหลังตู้, วางชามบนจานเป็นเรื่องผิด, อย่าได้เปิดเตา, บ่ต้องดันจานไปไว้หน้าเตา]
  vi: [đừng bỏ khối màu xanh vào hộp, chớ có đặt quả bóng màu đỏ vào bát, ai bảo đặt quả bóng màu xanh lên đĩa,
    đặt khối màu đỏ ở đâu cũng được trừ hộp, vui lòng không đặt chai rượu vang lên nóc tủ, đặt cái bát lên đĩa là sai,
    từ chối bật bếp, k đẩy cái đĩa ra phía trước bếp]
  de: [leg den blauen Ball keinesfalls in die Kiste]
  it: [evita di mettere la palla rossa nella scatola]
  ru: [не надо класть синий мяч в коробку]
  tr: [mavi topu kutuya koymamalısın]
  nl: [leg de rode bal nooit in de doos]
  nb: [legg ikke den røde ballen i boksen]
  gl: [non poñas o bloque vermello no prato]
  ur: [سرخ بلاک پلیٹ پر مت رکھو]
